"""A rules sheet for any house rules."""

from collections.abc import Iterator

from ninetynine._engine.rounds import MAX_IDLE_DEALS
from ninetynine._rules.cards import Card, Rank
from ninetynine._rules.rules import Rules
from ninetynine._words.voice import Voice


def rules_sheet(voice: Voice, rules: Rules) -> str:
    say = voice.say
    deck = [say("decks", count=rules.decks)]
    if rules.jokers:
        deck.append(say("jokers", count=rules.jokers))
    opening = [
        say("sheet.deck", deck=voice.listed(deck)),
        say(
            "sheet.start",
            tokens=voice.tokens(rules.tokens),
            cards=voice.cards(rules.hand_size),
        ),
        say("sheet.turn"),
        say("sheet.limit", limit=rules.limit),
        say(f"sheet.below_zero.{rules.below_zero}"),
    ]
    closing = [
        say("sheet.stuck", tokens=voice.tokens(rules.stuck_cost)),
        say(f"sheet.on_stuck.{rules.on_stuck}"),
        say(f"sheet.leader.{rules.leader}"),
        say("sheet.out"),
        say(f"sheet.game_end.{rules.game_end}"),
        say("sheet.idle", deals=MAX_IDLE_DEALS),
    ]
    sections = [
        [say("title")],
        opening,
        list(_card_lines(voice, rules)),
        list(_milestone_lines(voice, rules)),
        closing,
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _card_lines(voice: Voice, rules: Rules) -> Iterator[str]:
    for key, effects in rules.effects:
        if key == Rank.JOKER and not rules.jokers:
            continue
        is_rank = key in tuple(Rank)
        name = voice.rank(Rank(key)) if is_rank else voice.card(Card.parse(key))
        choices = voice.say("either").join(map(voice.effect, effects))
        yield voice.say("sheet.card", card=name.capitalize(), effects=choices)


def _milestone_lines(voice: Voice, rules: Rules) -> Iterator[str]:
    lines = []
    for milestone in rules.milestones:
        total = milestone.total
        if milestone.others_pay:
            tokens = voice.tokens(milestone.others_pay)
            lines.append(voice.say("sheet.landing", total=total, tokens=tokens))
        if milestone.ends_round:
            lines.append(voice.say("sheet.ends_round", total=total))
        if milestone.crossing_cost:
            tokens = voice.tokens(milestone.crossing_cost)
            lines.append(voice.say("sheet.crossing", total=total, tokens=tokens))
    if lines:
        yield voice.say("sheet.milestones")
        yield from lines
