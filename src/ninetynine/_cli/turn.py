"""A person's turn: what they are shown, and asking until the answer is a move."""

import contextlib
import re

import attrs

import ninetynine as nn
from ninetynine._base.spelling import fold
from ninetynine._cli.screen import Screen
from ninetynine._engine.play.legal_plays import kind_of
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.values.moves import MAX_MOVE_LENGTH
from ninetynine._rules.totals import total_after
from ninetynine._words.choices import action_label, choice_button
from ninetynine._words.grammar import grammar_for
from ninetynine._words.labels import what_it_does
from ninetynine._words.move_parser import (
    COMMANDS,
    card_as_typed,
    names_a_held_card,
    plays_meant,
    plays_to_show,
    ranges,
    read,
)
from ninetynine._words.views import (
    card_lines,
    debt_lines,
    hand_line,
    question_lines,
    table_lines,
)
from ninetynine._words.voice import Voice
from ninetynine.referee import Choice


def _show_table(screen: Screen, state: nn.State, view: nn.View) -> None:
    voice = Voice(screen.lang, view)
    total, *others = table_lines(voice, view)
    hand = hand_line(voice, view, screen.cards)
    print("", screen.bold(total), *others, *debt_lines(voice, view), hand, sep="\n")
    for line in (*card_lines(voice, view, view.hand), *question_lines(voice, view)):
        print(line)
    kinds = {kind_of(play, view.rules): play for play in reversed(plays_to_show(view))}
    distinct = [play for play in plays_to_show(view) if play in kinds.values()]
    menu = [(_shortest_text(screen, run, view), run) for run in ranges(distinct)]
    choices = {_text_of_choice(screen, view, each): each for each in view.choices}
    width = max(map(len, [*dict(menu), *choices]))
    for text, run in menu:
        print(_line(screen, view, screen.bold(text.ljust(width)), run))
    for text, choice in choices.items():
        typed, told = screen.bold(text.ljust(width)), choice_button(voice, choice)
        # A ruling before the card may change the total, or depend on hidden cards.
        is_plain = not offers_of(state).choices[choice.seat][choice].rulings
        if (
            is_plain
            and choice.play
            and choice.play.effect
            and not view.rules.mistakes_cost
        ):
            made = total_after(view.rules, choice.play.effect, view.total)
            print(screen.phrase("choice", typed=typed, total=made, card=told))
        else:
            print(screen.phrase("unaided_choice", typed=typed, card=told))
    if view.rules.wrong_call_cost and menu:
        print(screen.phrase("call"))


def _text_of_choice(screen: Screen, view: nn.View, choice: Choice) -> str:
    """Give a word that can be typed for a choice, or else its number."""
    option = choice.option
    option = option.face if isinstance(option, nn.Card) else option
    text = action_label(screen.voice, choice).lower() if option is None else str(option)
    is_command = any(
        grammar_for(screen.lang).is_word(text, w) for w in (*COMMANDS, "hint")
    )
    if re.fullmatch(r"[-\w \u200c]{1,20}", text) and not is_command:
        with contextlib.suppress(nn.NinetyNineError):
            if nn.parse_move(text, view, lang=screen.lang) == choice:
                return text
    return f"#{view.choices.index(choice) + 1}"


def _numbers_of(screen: Screen, plays: list[nn.Play]) -> str:
    """Say which amounts some plays offer, as in "0 to 10 or -10"."""
    parts = []
    for run in ranges(plays):
        low, *_, high = [play.effect.amount for play in run * 2 if play.effect]
        span = screen.voice.say("common.span", low=low, high=high)
        parts.append(span if len(run) > 1 else screen.voice.number(low))
    return screen.voice.listed(dict.fromkeys(parts), "or")


def _line(screen: Screen, view: nn.View, typed: str, run: list[nn.Play]) -> str:
    play = run[0]
    card = screen.card(play.card)
    if len(run) > 1:
        numbers = _numbers_of(screen, run)
        return screen.phrase("range_choice", typed=typed, numbers=numbers, card=card)
    effect = what_it_does(Voice(screen.lang, view), view, play, is_brief=False)
    card = " ".join([card, *effect]).replace("×", "x").replace("÷", "/")
    if view.rules.mistakes_cost:
        return screen.phrase("unaided_choice", typed=typed, card=card)
    return screen.phrase("choice", typed=typed, total=view.total_after(play), card=card)


def _shortest_text(screen: Screen, run: list[nn.Play], view: nn.View) -> str:
    """Find the least that must be typed for a play or a range, by asking the parser."""
    play = run[0]
    name = "" if play.target is None else f" {view.names[play.target]}"
    exact = card_as_typed(play.card, view, screen.voice)
    effect = str(play.effect)
    endings = [t for e in (effect.split()[0], effect) for t in (e.removeprefix("+"), e)]
    details = ["", *(f" {each}" for each in endings if len(run) == 1)]
    # The parser prefers a legal play. Where illegal ones are listed too, the text
    # must fit no other total, or it could play a line that it does not stand on.
    rivals = [
        other
        for other in (plays_to_show(view) if view.rules.mistakes_cost else ())
        if view.total_after(other) != view.total_after(play)
    ]
    for card in (exact,) if play.card.name else (play.card.rank, exact):
        for detail in details:
            text = f"{card}{detail}{name}"
            found = read(text, view, screen.voice)
            meant = plays_meant(found, plays_to_show(view), view)
            if len(run) > 1 and _is_one_card(meant):
                return text
            kinds = [kind_of(each, view.rules) for each in meant]
            if kinds == [kind_of(play, view.rules)] and not plays_meant(
                found, rivals, view
            ):
                return text
    return f"{exact}{name}" if len(run) > 1 else str(play)


def _is_one_card(plays: list[nn.Play]) -> bool:
    return len({(play.card, play.target) for play in plays}) == 1


def ask_move(
    screen: Screen, state: nn.State, seat: int, *, is_for_a_draw: bool
) -> nn.Move | None:
    """Get a move that the rules accept. Raise EOFError if the person quits.

    A person who is not waited for has a draw or a choice, and gives ``None`` by letting
    it go.
    """
    view, grammar = nn.view(state, seat), grammar_for(screen.lang)
    is_awaited = seat in state.waiting_for and not is_for_a_draw
    if is_for_a_draw:
        prompt = "draw_prompt"
    elif is_awaited:
        prompt = "prompt" if view.legal_moves else "choice_prompt"
    else:
        prompt = "off_turn_prompt"
    if not is_for_a_draw:
        _show_table(screen, state, view)
    while True:
        text = screen.ask(screen.phrase(prompt, name=view.names[seat]))
        if not (text or is_awaited):
            return None
        if grammar.is_word(text, "quit"):
            raise EOFError
        if grammar.is_word(text, "rules"):
            print(nn.describe(view.rules, lang=screen.lang))
        elif not text or grammar.is_word(text, "help"):
            print(screen.phrase("help"))
            if is_awaited and not view.rules.mistakes_cost:
                print(screen.phrase("help_hint"))
        elif is_awaited and _asks_for_a_hint(screen, view, text):
            _show_hint(screen, view)
            continue
        else:
            if move := _accepted(screen, state, view, text):
                return move
            continue
        if not is_for_a_draw:
            _show_table(screen, state, view)


def _asks_for_a_hint(screen: Screen, view: nn.View, text: str) -> bool:
    return grammar_for(screen.lang).is_word(text, "hint") and not names_a_held_card(
        read(text, view, screen.voice), view
    )


def _show_hint(screen: Screen, view: nn.View) -> None:
    if view.rules.mistakes_cost:
        print(screen.phrase("no_hint"))
        return
    print(nn.describe(nn.analysis.analyse(view)[0], view, lang=screen.lang))


def _accepted(
    screen: Screen, state: nn.State, view: nn.View, text: str
) -> nn.Move | None:
    """Give the move that a text means, or else say why not."""
    try:
        move = _from_a_range(screen, view, text)
        move = move or nn.parse_move(text, view, lang=screen.lang)
        if error := nn.check(state, move, seat=view.seat):
            raise error
    except nn.IllegalMoveError as error:
        if error.code is nn.ErrorCode.BAD_RULING:
            raise  # The rule is at fault, and its author needs the whole message.
        print(nn.describe(error, lang=screen.lang))
    except nn.FormatError as error:
        print(error)
    else:
        return move
    return None


def _from_a_range(screen: Screen, view: nn.View, text: str) -> nn.Move | None:
    """Ask for the number, if that is all that the text leaves open."""
    found = read(text, view, screen.voice) if len(text) <= MAX_MOVE_LENGTH else []
    meant = plays_meant(found, plays_to_show(view), view)
    if not _is_one_card(meant) or all(len(run) == 1 for run in ranges(meant)):
        return None
    answer = screen.ask(
        screen.phrase("which_number", numbers=_numbers_of(screen, meant))
    )
    if grammar_for(screen.lang).is_word(answer, "quit"):
        raise EOFError
    if re.fullmatch(r"[-+=]? ?[0-9]{1,9}\.?", fold(answer)):
        amount = int(re.sub("[= .]", "", fold(answer)))
        chosen = [p for p in meant if p.effect and p.effect.amount == amount]
        if len(chosen) == 1:
            return chosen[0]
    move = nn.parse_move(f"{meant[0].card} {answer}", view, lang=screen.lang)
    if isinstance(move, nn.Play) and move.call is None:
        return attrs.evolve(move, call=meant[0].call)
    return move
