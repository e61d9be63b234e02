"""A person's turn: showing the table, and asking until the answer is a move."""

import contextlib

import ninetynine as nn
from ninetynine._cli.phrases import every_spelling
from ninetynine._cli.screen import Screen


def take_turn(screen: Screen, table: nn.Table) -> None:
    """Make the move of the person on turn. Raise EOFError if they quit."""
    view = nn.view(table.state, table.state.turn)
    _show_table(screen, view)
    while True:
        text = screen.ask(screen.phrase("prompt", name=view.names[view.turn]))
        word = text.lower()
        if word in every_spelling("quit_word"):
            raise EOFError
        if word in every_spelling("rules_word"):
            print(nn.describe(view.rules, lang=screen.lang))
            _show_table(screen, view)
        elif word in every_spelling("help_word"):
            print(screen.phrase("help"))
            _show_table(screen, view)
        else:
            try:
                table.submit(nn.parse_move(text, view, lang=screen.lang))
            except nn.IllegalMoveError as error:
                print(nn.describe(error, lang=screen.lang))
            except nn.FormatError as error:
                print(error)
            else:
                return


def _show_table(screen: Screen, view: nn.View) -> None:
    phrase = screen.phrase
    order = [
        name for name, size in zip(view.names, view.hand_sizes, strict=True) if size
    ]
    direction = phrase("clockwise" if view.direction > 0 else "counterclockwise")
    tokens = (f"{name} ({n})" for name, n in zip(view.names, view.tokens, strict=True))
    print()
    print(screen.bold(phrase("total", total=view.total, limit=view.rules.limit)))
    print(
        phrase(
            "direction", direction=direction, order=" > ".join(order[:: view.direction])
        )
    )
    print(phrase("tokens", tokens=", ".join(tokens)))
    print(phrase("hand", cards="  ".join(map(screen.card, view.hand))))
    choices: dict[str, tuple[nn.Play, int]] = {}
    for play, total in zip(view.legal_moves, view.totals, strict=True):
        choices.setdefault(_shortest_text(play, view), (play, total))
    width = max(map(len, choices))
    for text, (play, total) in choices.items():
        card = f"{screen.card(play.card)} {play.effect}"
        print(
            phrase(
                "choice", typed=screen.bold(text.ljust(width)), total=total, card=card
            )
        )


def _shortest_text(play: nn.Play, view: nn.View) -> str:
    """Find the least that must be typed for a play, by asking the parser."""
    name = "" if play.target is None else f" {view.names[play.target]}"
    effect = str(play.effect)
    for card in (play.card.rank, play.card):
        for detail in ("", f" {effect.removeprefix('+')}", f" {effect}"):
            text = f"{card}{detail}{name}"
            with contextlib.suppress(nn.NinetyNineError):
                meant = nn.parse_move(text, view)
                if isinstance(meant, nn.Play) and _alike(meant, play, view.rules):
                    return text
    return str(play)


def _alike(one: nn.Play, other: nn.Play, rules: nn.Rules) -> bool:
    same_choice = (one.effect, one.target) == (other.effect, other.target)
    return same_choice and rules.effects_of(one.card) == rules.effects_of(other.card)
