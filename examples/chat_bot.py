"""A chat bot with buttons, in each player's own language.

``Transport`` stands in for a chat service: replace it with yours. Give a rule file as
the argument to play by other rules.
"""

import sys
from dataclasses import dataclass, field

import ninetynine as nn

MOST_BUTTONS = 24  # Any other move, such as one of a long range, can be typed.
JOIN = {"/join": "en", "/join fa": "fa"}


@dataclass
class Transport:
    """Prints each message, and keeps the buttons that each person last got."""

    buttons: dict[str, dict[str, str]] = field(default_factory=dict)

    def send(self, user: str, text: str, buttons: dict[str, str] | None = None) -> None:
        self.buttons[user] = buttons or {}
        if any(len(data.encode()) > 64 for data in self.buttons[user].values()):
            raise ValueError("a button carries at most 64 bytes")
        print(f"To {user}: {text}", *(f"[{label}]" for label in self.buttons[user]))


class Game:
    """One game. It pickles, as chat frameworks ask of their state."""

    def __init__(self, languages: dict[str, str], rules: nn.Rules) -> None:
        self.languages = languages
        self.table = nn.Table(nn.new_game(list(languages), rules=rules))

    def announce(self, chat: Transport) -> None:
        for seat, (user, lang) in enumerate(self.languages.items()):
            view = nn.view(self.table.state, seat)
            lines = nn.narrate(view, lang=lang)
            if not view.is_over:
                lines.append(nn.describe(view, lang=lang, short=not view.moves))
            moves = view.moves
            if view.rules.bust:  # The legal plays would tell which cards are safe.
                moves = (*view.attempts, *moves[len(view.legal_moves) :])
            fitting = [m for m in moves if len(f"{view.ply} {m}".encode()) <= 64]
            buttons = {
                nn.describe(move, view, lang=lang, short=True): f"{view.ply} {move}"
                for move in fitting[-MOST_BUTTONS:]
            }
            chat.send(user, "\n".join(lines), buttons)

    def on_button(self, chat: Transport, user: str, data: str) -> None:
        ply, _, move = data.partition(" ")
        self._submit(chat, user, nn.Move.parse(move), int(ply))

    def on_text(self, chat: Transport, user: str, text: str) -> None:
        view = nn.view(self.table.state, self._seat(user))
        lang = self.languages.get(user, "en")
        if text.strip() in JOIN and view.seat is None:
            self._join(chat, user, JOIN[text.strip()])
            return
        try:
            self._submit(chat, user, nn.parse_move(text, view, lang=lang), view.ply)
        except nn.IllegalMoveError as error:
            chat.send(user, nn.describe(error, lang=lang), chat.buttons.get(user))
        except nn.FormatError as error:
            chat.send(user, str(error), chat.buttons.get(user))

    def _join(self, chat: Transport, user: str, lang: str) -> None:
        try:
            self.table.submit(nn.Join(user))  # With no seat, as it is the host's move.
        except nn.IllegalMoveError as error:
            chat.send(user, nn.describe(error, lang=lang))
        else:
            self.languages[user] = lang
            self.announce(chat)

    def _submit(self, chat: Transport, user: str, move: nn.Move, ply: int) -> None:
        try:
            self.table.submit(move, seat=self._seat(user), ply=ply)
        except nn.IllegalMoveError as error:
            text = nn.describe(error, lang=self.languages.get(user, "en"))
            chat.send(user, text, chat.buttons.get(user))
        else:
            self.announce(chat)

    def _seat(self, user: str) -> int | None:
        names = self.table.state.names
        return names.index(user) if user in names else None


def main() -> None:
    rules = nn.load_rules(sys.argv[1]) if sys.argv[1:] else nn.presets.NEU
    chat, game = Transport(), Game({"Bahram": "fa", "Ava": "en"}, rules)
    game.announce(chat)
    game.on_text(chat, "Ava", "hello")
    game.on_text(chat, "Cyrus", "/join")
    first = next(iter(chat.buttons["Bahram"].values()))
    for _ in range(2):  # A double tap plays one card.
        game.on_button(chat, "Bahram", first)
    while not game.table.state.is_over:
        user = game.table.state.names[game.table.state.waiting_for[0]]
        game.on_button(chat, user, next(iter(chat.buttons[user].values())))


if __name__ == "__main__":
    main()
