"""Judging a play or a choice by what the code offers, and making a choice."""

import attrs

from ninetynine._base.errors import ErrorCode, IllegalMoveError, refusal_for
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.judging import judge_play
from ninetynine._engine.refereeing.asking import bad_ruling
from ninetynine._engine.refereeing.bench import Bench, Verdict
from ninetynine._engine.refereeing.card_rules import Change
from ninetynine._engine.refereeing.carrying_out import blamed_on, give_turn
from ninetynine._engine.refereeing.moment import moment_of_turn
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.refereeing.remembering import remember_choice
from ninetynine._engine.values.events import ChoiceMade, RulingMade
from ninetynine._engine.values.moves import Choice, Move, Play
from ninetynine._engine.values.ruled import Taken
from ninetynine._engine.values.state import State
from ninetynine._rules.alternatives import UNPLAYABLE
from ninetynine._rules.effects import Effect, reworded
from ninetynine._rules.referees import STUCK, Panel

_FORBIDDING = (ErrorCode.EFFECT_NOT_ALLOWED, ErrorCode.OVER_LIMIT, ErrorCode.BELOW_ZERO)


def with_the_draw_now_on_offer(state: State, play: Play) -> Play:
    """Mend a play that raced a draw, after which its card draws another number."""
    effects = (offers_of(state).alternatives or {}).get(play.card, ())
    if play.effect is None or play.effect in effects:
        return play
    alike = [e for e in effects if reworded(e, draw=play.effect.draw) is play.effect]
    return attrs.evolve(play, effect=alike[0]) if len(alike) == 1 else play


def judge_by_offers(state: State, move: Move, panel: Panel) -> Verdict:
    """Check a new move against what is on offer. No referee is asked yet."""
    if isinstance(move, Play) and (panel.actions or panel.card_rules):
        offers = offers_of(state)
        if offers.asked:
            raise IllegalMoveError(ErrorCode.CHOICE_DUE)
        effects = offers.alternatives and offers.alternatives.get(move.card)
        if isinstance(effects, tuple) and effects != state._playbook.effects[move.card]:
            try:
                effect = judge_play(state, move, effects)[0]
            except IllegalMoveError as error:
                raise with_its_reason(state, move, error) from None
            return Verdict(move, play=attrs.evolve(move, effect=effect))
    elif isinstance(move, Choice):
        offer = offers_of(state).choices.get(move.seat, {}).get(move)
        if offer is None:
            raise IllegalMoveError(ErrorCode.NOT_OFFERED)
        part = offer.action
        taken = part and Taken(part.rule, part.public, part.once, offer.rulings)
        # The choice as it was offered, since a sender could give it any label.
        return Verdict(offer.choice, taken, offer.play)
    return Verdict(move)


def with_its_reason(
    state: State, play: Play, error: IllegalMoveError
) -> IllegalMoveError:
    """If a card rule has forbidden the play, name the last that did."""

    def allow(effects: tuple[Effect, ...], play: Play = play) -> bool:
        try:
            judge_play(state, play, effects)
        except IllegalMoveError as refusal:
            return refusal.code not in _FORBIDDING
        return True

    trail: list[Change] = []
    if error.code in _FORBIDDING:
        moment_of_turn(state, state.seed, trail)
    for part, card, answer, before, after in reversed(trail):
        if card is not play.card or allow(after):
            continue
        # It may have given the card an effect that is then over the limit.
        is_its_own = play.effect in after and not allow(after, Play(card))
        has_stopped_it = is_its_own and (not before or allow(before, Play(card)))
        if answer == UNPLAYABLE or allow(before) or has_stopped_it:
            return refusal_for(error.code, part.line, total=error.total, rule=part.rule)
    return error


def make_choice(game: Draft, choice: Choice, verdict: Verdict, bench: Bench) -> None:
    """Do all that a choice does, up to any card that it plays."""
    seat, taken = choice.seat, verdict.taken
    is_stuck = (choice.action, seat, choice.option) == (STUCK, game.turn, None)
    if not (game.in_round[seat] and (taken or is_stuck)):
        raise IllegalMoveError(ErrorCode.NOT_OFFERED)
    rule, public = (taken.rule, taken.public) if taken else (None, False)
    label = choice.label or choice.action
    made = ChoiceMade(seat, choice.action, choice.option, public, label, rule)
    game.events.append(made)
    remember_choice(game, made, taken.once if taken else None)
    for ruling in taken.rulings if taken else ():
        if not game.winners:
            first = len(game.events)
            bench.carry_out(game, ruling, rule)
            bench.count_in(ruling, len(game.events) - first, rule)
            if game.events[first : first + 1] == [RulingMade(None, rule)]:
                # It would only repeat the choice, and could tell which option it was.
                del game.events[first]
    if verdict.play:
        if not bench.round_is_open:
            error = bad_ruling("play", "the round is over")
            raise blamed_on(rule, error) if rule else error
        give_turn(game, seat)
