"""Words for rules: a sheet for any house rules, and the presets' titles."""

from collections.abc import Iterable, Iterator

from ninetynine._base.fields import facts
from ninetynine._engine.play.rounds import MAX_IDLE_DEALS
from ninetynine._engine.values.lookups import playbook_for
from ninetynine._rules.cards import named_card
from ninetynine._rules.milestones import Milestone
from ninetynine._rules.named_cards import is_number_name
from ninetynine._rules.presets import known_name
from ninetynine._rules.rules import OPTIONS, Rules, keys_in_deck
from ninetynine._words.language import Language
from ninetynine._words.moves import tell_alternatives
from ninetynine._words.voice import Voice

# Each other option after the classic ones gets the line "option.<name>" when it is set.
_TOLD_ELSEWHERE = ("cards", "without", "start_total")


def rules_sheet(voice: Voice, rules: Rules) -> str:
    say = voice.say
    opening = [
        *_deck_lines(voice, rules),
        say(
            "sheet.start",
            tokens=voice.tokens(rules.tokens),
            cards=voice.cards(rules.hand_size),
        ),
        say("sheet.turn"),
        say(
            "sheet.limit_from" if rules.start_total else "sheet.limit",
            total=rules.start_total,
            limit=rules.limit,
        ),
        _option_line(voice, rules, "below_zero"),
    ]
    closing = [
        say("sheet.stuck", tokens=voice.tokens(rules.stuck_cost)),
        _option_line(voice, rules, "on_stuck"),
        _option_line(voice, rules, "leader"),
        say("sheet.out"),
        _option_line(voice, rules, "game_end"),
        say("sheet.idle", deals=MAX_IDLE_DEALS),
    ]
    rising = [each for each in rules.milestones if not each.downward]
    both_ways = [each for each in rules.milestones if each.downward]
    sections = [
        [say("common.title")],
        opening,
        [*_card_lines(voice, rules)],
        [*_later_lines(voice, rules)],
        _milestone_section(voice, "sheet.milestones", rising),
        _milestone_section(voice, "sheet.milestones_both_ways", both_ways),
        closing,
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _deck_lines(voice: Voice, rules: Rules) -> Iterator[str]:
    counts = {
        "decks": rules.decks,
        "extra_cards" if rules.decks else "cards": sum(n for _, n, _ in rules.cards),
        "jokers": rules.jokers,
    }
    parts = (voice.say(f"common.{key}", count=n) for key, n in counts.items() if n)
    yield voice.say("sheet.deck", deck=voice.listed(parts))
    if rules.without and rules.decks:
        gone = (voice.key(key) for key in rules.without)
        yield voice.say("sheet.without", cards=voice.listed(gone))


def _option_line(voice: Voice, rules: Rules, name: str) -> str:
    value = getattr(rules, name)
    if isinstance(value, str):
        return voice.say(f"option.{name}_{value}")
    return voice.say(
        f"option.{name}", count=int(value), tokens=voice.tokens(int(value))
    )


def _later_lines(voice: Voice, rules: Rules) -> Iterator[str]:
    if playbook_for(rules).has_twice:
        yield voice.say("sheet.two_cards")
    for name, field in OPTIONS.items():
        is_set = facts(field).since > 1 and getattr(rules, name) != field.default
        if is_set and name not in _TOLD_ELSEWHERE:
            yield _option_line(voice, rules, name)


def _card_lines(voice: Voice, rules: Rules) -> Iterator[str]:
    in_play = keys_in_deck(rules)
    entries = [(voice.key(k), each) for k, each in rules.effects if k in in_play]
    for name, count, effects in sorted(rules.cards, key=lambda card: _order(card[0])):
        card, cards = voice.card(named_card(name)), voice.cards(count)
        entries.append((voice.say("sheet.copies", card=card, cards=cards), effects))
    for name, effects in entries:
        title, told = name[:1].upper() + name[1:], tell_alternatives(voice, effects)
        yield voice.line(voice.say("sheet.card", card=title, effects=told))


def _order(name: str) -> tuple[int, int]:
    """Put the numbers first, from the lowest."""
    return (0, int(name)) if is_number_name(name) else (1, 0)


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
