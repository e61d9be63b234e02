"""Asking a person until the answer is a move."""

import re

import attrs

import ninetynine as nn
from ninetynine._base.spelling import fold
from ninetynine._cli.menu import is_one_card, numbers_of, show_table
from ninetynine._cli.screen import Screen
from ninetynine._engine.values.moves import MAX_MOVE_LENGTH
from ninetynine._words.grammar import grammar_for
from ninetynine._words.move_parser import plays_meant, plays_to_show, ranges, read


def ask_move(screen: Screen, state: nn.State, seat: int) -> nn.Move | None:
    """Get a move that the rules accept. Raise EOFError if the person quits.

    Off turn, the person has a draw due, and gives ``None`` by letting it go.
    """
    view, grammar = nn.view(state, seat), grammar_for(screen.lang)
    is_on_turn = seat == state.turn
    prompt = "prompt" if is_on_turn else "draw_prompt"
    if is_on_turn:
        show_table(screen, view)
    while True:
        text = screen.ask(screen.phrase(prompt, name=view.names[seat]))
        if not (text or is_on_turn):
            return None
        if grammar.is_word(text, "quit"):
            raise EOFError
        if grammar.is_word(text, "rules"):
            print(nn.describe(view.rules, lang=screen.lang))
        elif not text or grammar.is_word(text, "help"):
            print(screen.phrase("help"))
        else:
            if move := _accepted(screen, state, view, text):
                return move
            continue
        if is_on_turn:
            show_table(screen, view)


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
    if not is_one_card(meant) or all(len(run) == 1 for run in ranges(meant)):
        return None
    answer = screen.ask(
        screen.phrase("which_number", numbers=numbers_of(screen, meant))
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
