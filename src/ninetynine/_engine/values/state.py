"""A whole game at one moment."""

from collections.abc import Callable
from typing import Any, final

import attrs

from ninetynine._base.arguments import require
from ninetynine._base.fields import secret, shown
from ninetynine._engine.values.events import CardPlayed, Event
from ninetynine._engine.values.memory import NO_MEMORY, Counters, Memory
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.offers import Offers
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._engine.values.playbook import Playbook, playbook_for
from ninetynine._engine.values.quick_building import Layout
from ninetynine._engine.values.rulings import counter_name
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules

# Half of what JSON can hold, so that whatever loads can be played on and saved.
MAX_COUNT = 2**52
_SHOWN = shown()
_SECRET = secret()


def _who_holds_cards(state: "State") -> tuple[bool, ...]:
    return tuple(map(bool, state.hands))


def nothing_due(table: Any) -> tuple[int, ...]:  # noqa: ANN401 (or a view)
    return (0,) * len(table.names)


@final
@attrs.frozen(kw_only=True, weakref_slot=False)
class State(Layout):
    """Everything about a game at one moment, secrets included.

    Get one from :func:`new_game`, :func:`position`, :func:`apply` or
    :func:`from_json`, which check it; calling the class is not supported. Show
    players a :class:`View` instead.
    ``str()`` gives the table in words, with every hand.

    Attributes:
        rules (Rules): The house rules.
        names (tuple[str, ...]): Each seat's name. Seats count from 0.
        hands (tuple[tuple[Card, ...], ...]): Each seat's cards, oldest first.
        stock (tuple[Card, ...]): The draw pile; ``[0]`` is drawn next.
        discard (tuple[Card, ...]): The discard pile; ``[-1]`` is on top.
        total (int): The running total.
        turn (int): Who is to play; ``winners[0]`` once the game is over.
        direction (int): 1 for rising seat numbers (clockwise), or -1.
        tokens (tuple[int, ...]): Each seat's tokens; 0 is out of the game.
        round (int): The round's number, from 1.
        leader (int): Who led this round.
        loser (int | None): Who was last stuck in this round.
        ply (int): How many moves have been applied.
        seed (str): The source of every shuffle.
        shuffles (int): How many shuffles have been made.
        events (tuple[~ninetynine.events.Event, ...]): What the last move or deal did.
        is_over (bool): Whether the game has ended.
        winners (tuple[int, ...]): Empty until the end.
        standings (tuple[tuple[int, ...], ...]): Groups of tied seats, best first:
            the winners; those still in, by points and then tokens; then those who are
            out, the later first. A team is one group, placed by its best member.
        in_round (tuple[bool, ...]): Whether each seat is in the round. A seat with no
            cards can be. Once the game is over, this tells who holds cards.
        plays_owed (int): 2 when the first of two cards is due, 1 for the second,
            and otherwise 0.
        draws_due (tuple[int, ...]): How many cards each seat has yet to draw.
        counters (tuple[tuple[str, tuple[int, ...]], ...]): Each of a referee's counters
            that is not all 0, by name.
    """

    # A view gets each shown field as it is, and makes its own of the secret ones.
    rules: Rules = attrs.field(metadata=_SHOWN)
    names: tuple[str, ...] = attrs.field(metadata=shown(holds="names"))
    hands: tuple[tuple[Card, ...], ...] = attrs.field(metadata=_SECRET)
    stock: tuple[Card, ...] = attrs.field(metadata=_SECRET, repr=False)
    discard: tuple[Card, ...] = attrs.field(metadata=_SHOWN)
    total: int = attrs.field(metadata=_SHOWN)
    turn: int = attrs.field(metadata=_SHOWN)
    direction: int = attrs.field(metadata=shown(holds="direction"))
    tokens: tuple[int, ...] = attrs.field(metadata=_SHOWN)
    round: int = attrs.field(metadata=shown(holds="count"))
    leader: int = attrs.field(metadata=shown(holds="seats"))
    loser: int | None = attrs.field(metadata=_SHOWN)
    ply: int = attrs.field(metadata=shown(holds="count"))
    seed: str = attrs.field(metadata=secret(holds="seed"), repr=False)
    shuffles: int = attrs.field(metadata=secret(holds="count"))
    events: tuple[Event, ...] = attrs.field(metadata=_SECRET)
    is_over: bool = attrs.field(metadata=_SHOWN)
    winners: tuple[int, ...] = attrs.field(metadata=shown(holds="seats"))
    standings: tuple[tuple[int, ...], ...] = attrs.field(metadata=_SHOWN)
    in_round: tuple[bool, ...] = attrs.field(
        default=attrs.Factory(_who_holds_cards, takes_self=True),
        metadata=shown(since=2),
    )
    plays_owed: int = attrs.field(default=0, metadata=shown(since=2))
    draws_due: tuple[int, ...] = attrs.field(
        default=attrs.Factory(nothing_due, takes_self=True), metadata=shown(since=2)
    )
    counters: Counters = attrs.field(default=(), metadata=shown(since=3))
    _memory: Memory = attrs.field(
        default=NO_MEMORY, repr=False, metadata=secret(since=4)
    )
    _playbook: Playbook = attrs.field(init=False, eq=False, repr=False)
    # The legal plays, which a transition has had to find. Empty if not yet known.
    _plays: tuple[Play, ...] = attrs.field(default=(), init=False, eq=False, repr=False)
    # The same under a referee, with the choices. See offers_of.
    _offers: Offers | None = attrs.field(default=None, init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_playbook", playbook_for(self.rules))

    def __str__(self) -> str:
        from ninetynine._words.views import tell_state

        return tell_state(self)

    def _repr_svg_(self) -> str:
        from ninetynine import svg

        return svg.open_table(self)

    @property
    def winner(self) -> int | None:
        """The sole winner; ``None`` before the end and for a shared win."""
        return sole_winner(self.winners)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that must move for the game to go on; empty at the end."""
        if self.is_over or not self.rules.referee:
            return () if self.is_over else (self.turn,)
        if (offers := self._offers) is None:
            # The code is asked, as a rule may have been edited since the last move.
            from ninetynine._engine.refereeing.offers import offers_of

            offers = offers_of(self)
        return offers.asked or (self.turn,)

    @property
    def last_play(self) -> CardPlayed | None:
        """The round's last play. It is kept only at a table with a referee."""
        return self._memory.last_play

    def chosen(self, action: str | Callable[..., object]) -> dict[int, ChoiceOption]:
        """Give, by seat, the option of each who took an action since the last card."""
        return self._memory.chosen(action)

    def counter(self, name: str) -> tuple[int, ...]:
        """Give each seat's value of a referee's counter, which is 0 until set."""
        return counter_in(self.counters, name, len(self.names))


def sole_winner(winners: tuple[int, ...]) -> int | None:
    return winners[0] if len(winners) == 1 else None


def counter_in(counters: Counters, name: str, players: int) -> tuple[int, ...]:
    spelt = counter_name(name if type(name) is str else require("name", name, str))
    for each, values in counters:
        if each == spelt:
            return values
    return (0,) * players
