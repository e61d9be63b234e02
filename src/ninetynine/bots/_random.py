"""The simplest bot."""

import zlib
from typing import final

import attrs

from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.lookups import playbook_for
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.shuffle import seed_text
from ninetynine.bots._bot import choices
from ninetynine.bots._choosing import pick


@final
@attrs.frozen
class RandomBot:
    """Plays each legal move with equal chance: the same one for a seed and a view."""

    seed: str = attrs.field(default="0", converter=seed_text)

    def __call__(self, view: View) -> Play:
        plays = choices(view)
        numbers = playbook_for(view.rules).numbers
        hand = [numbers[card] for card in view.hand]
        top = numbers[view.discard[-1]] if view.discard else -1
        seed = seed_number(self)
        return plays[pick(seed, view.turn, view.ply, view.total, top, hand, len(plays))]


def seed_number(bot: RandomBot) -> int:
    return zlib.crc32(bot.seed.encode())
