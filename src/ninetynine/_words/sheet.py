"""Words for rules: a sheet for any house rules, and the presets' titles."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, filterfalse

from ninetynine._base.fields import facts
from ninetynine._engine.play.rounds import MAX_IDLE_DEALS, number_on
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._engine.values.standings import TEAM
from ninetynine._phrases import BASE
from ninetynine._rules.cards import named_card
from ninetynine._rules.effects import Effect, reworded, words_of
from ninetynine._rules.entries import KEYS
from ninetynine._rules.milestones import Milestone
from ninetynine._rules.named_cards import is_number_name
from ninetynine._rules.presets import get, known_name
from ninetynine._rules.ranks import SUITED_RANKS
from ninetynine._rules.referees import Rule, belongs_to_a_preset
from ninetynine._rules.rules import (
    OPTIONS,
    Rules,
    entries_in_play,
    keys_in_deck,
    panel_of,
)
from ninetynine._words.labels import any_card_draws
from ninetynine._words.language import Language
from ninetynine._words.moves import is_told_by, rule_line_for, tell_alternatives
from ninetynine._words.voice import Voice, capitalised

_WORTH_TELLING = 1e-4  # The chance of a game that ends for want of a move.


def rules_sheet(voice: Voice, rules: Rules) -> str:
    every = [*chain(*entries_in_play(rules).values())]
    game = _game_of(rules)
    sections = [
        [voice.say(f"title.{game}" if game else "common.title")],
        [*_deck_lines(voice, rules, game), *_opening(voice, rules, every)],
        [*_card_lines(voice, rules)],
        [*_later_lines(voice, rules, every)],
        *milestone_sections(voice, rules.milestones),
        [voice.say(f"game.{game}")] if game else [],
        [*_closing(voice, rules)],
        _house_rules(voice, rules),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _game_of(rules: Rules) -> str:
    return next((each.name for each in rules.referee if belongs_to_a_preset(each)), "")


def _opening(voice: Voice, rules: Rules, every: list[Effect]) -> Iterator[str]:
    say, omitted = voice.say, rules.omitted
    tokens, cards = voice.tokens(rules.tokens), voice.cards(rules.hand_size)
    if "tokens" not in omitted:
        key = "sheet.tokens" if "hand_size" in omitted else "sheet.start"
        yield say(key, tokens=tokens, cards=cards)
    elif "hand_size" not in omitted:
        yield say("sheet.dealt", cards=cards)
    yield say("sheet.turn" if any(e.draw for e in every) else "sheet.turn_no_draw")
    limit = "sheet.limit_from" if rules.start_total else "sheet.limit"
    key = "sheet.starts_at" if "limit" in omitted else limit
    yield say(key, total=rules.start_total, limit=rules.limit)
    if any(effect.amount < 0 for effect in every):
        yield _option_line(voice, rules, "below_zero")


def _closing(voice: Voice, rules: Rules) -> Iterator[str]:
    leader = [] if "leader" in rules.omitted else [_option_line(voice, rules, "leader")]
    if "tokens" in rules.omitted:
        yield from leader
        return
    yield voice.say("sheet.stuck", tokens=voice.tokens(rules.stuck_cost))
    yield _option_line(voice, rules, "on_stuck")
    yield from leader
    yield voice.say("sheet.out")
    if TEAM not in rules.omitted:  # A rule that shows teams says how they win.
        yield _option_line(voice, rules, "game_end")
    if _chance_of_no_move(rules) ** MAX_IDLE_DEALS > _WORTH_TELLING:
        yield voice.say("sheet.idle", deals=MAX_IDLE_DEALS)


def _chance_of_no_move(rules: Rules) -> float:
    """Give the chance that the leader is dealt no card that can open the round."""
    playbook, size = playbook_for(rules), rules.hand_size
    deck, chance = playbook.deck, 0.0
    numbers = [number_on(rules, playbook.effects[c]) for c in deck if rules.turn_up]
    turned = Counter(filter(None, numbers)) or Counter([0])
    for number, count in turned.items():
        plays = playbook.page(rules.start_total + number, 0).plays
        chance += count * math.comb(sum(not plays[card] for card in deck), size)
    return chance / turned.total() / math.comb(len(deck), size)


def line_of(voice: Voice, rule: Rule) -> str:
    if not rule.is_own:
        return voice.say(f"rule_line.{rule.name}")
    return rule.line and voice.foreign(voice.own(rule.line))


def _house_rules(voice: Voice, rules: Rules) -> list[str]:
    lines = []
    for each in filterfalse(belongs_to_a_preset, rules.referee):
        title, line = voice.rule(each.name), line_of(voice, each)
        told = voice.say("sheet.house_rule", title=title, line=line) if line else title
        lines.append(voice.line(told))
    return [voice.say("sheet.house_rules"), *lines] if lines else []


def _deck_lines(voice: Voice, rules: Rules, game: str) -> Iterator[str]:
    if f"{game}_deck" in BASE["game"] and rules.deck == get(game).deck:
        yield voice.say(f"game.{game}_deck")
        return
    counts = {
        "decks": rules.decks,
        "extra_cards" if rules.decks else "cards": sum(n for _, n, _ in rules.cards),
        "jokers": rules.jokers,
    }
    parts = (voice.say(f"common.{key}", count=n) for key, n in counts.items() if n)
    yield voice.say("sheet.deck", deck=voice.listed(parts))
    if rules.without and rules.decks:
        yield without_line(voice, rules.without)


def _option_line(voice: Voice, rules: Rules, name: str) -> str:
    value = getattr(rules, name)
    if isinstance(value, str):
        return voice.say(f"option.{name}_{value}")
    return voice.say(
        f"option.{name}", count=int(value), tokens=voice.tokens(int(value))
    )


def _later_lines(voice: Voice, rules: Rules, every: list[Effect]) -> Iterator[str]:
    has_twice = any(effect.twice for effect in every)
    if has_twice:
        yield from _first_of_two_line(voice, every)
    for name, field in OPTIONS.items():
        is_set = facts(field).is_told_if_set and getattr(rules, name) != field.default
        is_idle = name == "twice_draw" and not has_twice
        if is_set and not is_idle:
            yield _option_line(voice, rules, name)


def _first_of_two_line(voice: Voice, every: list[Effect]) -> Iterator[str]:
    def words_on(effects: Iterable[Effect]) -> list[str]:
        words = {word for effect in effects for word, _ in words_of(effect)}
        return [word for word in ("skip", "target", "twice") if word in words]

    if barred := words_on(effect for effect in every if not effect.deflect):
        excused = {*barred} & {*words_on(e for e in every if e.deflect)}
        key = "sheet.not_first_unless" if excused else "sheet.not_first"
        # A language file may translate only the general phrase, which beats English.
        key = key if key in voice.language._by_key else "sheet.two_cards"
        told = (voice.say(f"effect.{word}") for word in barred)
        yield voice.say(key, effects=voice.listed(told, "or"))


def _card_lines(voice: Voice, rules: Rules) -> Iterator[str]:
    lines, entries = panel_of(rules).cards, dict(rules.effects)
    in_play, in_deck = entries_in_play(rules), keys_in_deck(rules.deck)
    for key in KEYS:
        if f"effects.{key}" in in_play or (key in lines and key in in_deck):
            effects = entries[key] if key in entries else rules.effects_of(key)
            yield card_line(voice, rules, key, effects)
    for name, count, effects in sorted(rules.cards, key=lambda card: _order(card[0])):
        yield card_line(voice, rules, f"[{name}]", effects, count)


def card_line(
    voice: Voice, rules: Rules, key: str, effects: Sequence[Effect], copies: int = 0
) -> str:
    """Say what a card does, by its effects and in any house rule's own sentence."""
    name, line = voice.key(key), rule_line_for(rules, key)
    if copies:
        name = voice.say("sheet.copies", card=name, cards=voice.cards(copies))
    if not any_card_draws(rules):  # The line about a turn has said so once.
        effects = [reworded(each, draw=1) for each in effects]
    name, own = capitalised(name), voice.own_sentence(line.text) if line else ""
    if is_told_by(line, effects):
        return voice.line(voice.say("sheet.house_rule", title=name, line=own))
    told = voice.say("sheet.card", card=name, effects=tell_alternatives(voice, effects))
    return voice.line(f"{told} {own}" if own else told)


def without_line(voice: Voice, keys: Sequence[str]) -> str:
    gone = voice.listed(map(voice.key, keys))
    return voice.say("sheet.without" if keys else "change.whole_pack", cards=gone)


def _order(name: str) -> tuple[float, str]:
    """Put the numbers first, from the lowest, and set_2 before set_10."""
    if is_number_name(name):
        return int(name), ""
    if (face := named_card(name).face).suit:
        return math.inf, f"{face.suit} {SUITED_RANKS.index(face.rank):02}"
    return math.inf, re.sub("[0-9]+", lambda number: number[0].zfill(24), name)


def milestone_sections(
    voice: Voice, milestones: Sequence[Milestone]
) -> list[list[str]]:
    rising = [each for each in milestones if not each.downward]
    both_ways = [each for each in milestones if each.downward]
    return [
        _milestone_section(voice, "sheet.milestones", rising),
        _milestone_section(voice, "sheet.milestones_both_ways", both_ways),
    ]


def _milestone_section(
    voice: Voice, heading: str, milestones: Iterable[Milestone]
) -> list[str]:
    lines = []
    for milestone in milestones:
        for key, cost in (
            ("landing", milestone.others_pay),
            ("landing_costs", milestone.player_pays),
            ("ends_round", int(milestone.ends_round)),
            ("crossing", milestone.crossing_cost),
        ):
            if cost:
                total, tokens = milestone.total, voice.tokens(cost)
                lines.append(voice.say(f"sheet.{key}", total=total, tokens=tokens))
    return [voice.say(heading), *lines] if lines else []


def title(name: str, *, lang: str | Language = "en") -> str:
    """Give a preset's title, for a menu.

    >>> nn.presets.title("ono_99"), nn.presets.title("japan", lang="fa")
    ("O'NO 99", 'ژاپن')

    Raises:
        RulesError: If there is no such preset.
    """
    return Voice(lang).say(f"title.{known_name(name)}")


def summary(name: str, *, lang: str | Language = "en") -> str:
    """Give what sets a preset apart, in one line.

    >>> nn.presets.summary("chicago")
    'The classic game, but a nine skips the next player.'

    Raises:
        RulesError: If there is no such preset.
    """
    return Voice(lang).say(f"summary.{known_name(name)}")
