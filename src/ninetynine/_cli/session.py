"""A game at the terminal: who moves next, and when it is saved."""

import ninetynine as nn
from ninetynine._cli.saving import SaveFile
from ninetynine._cli.screen import Screen
from ninetynine._cli.sources import CommandError
from ninetynine._cli.turn import ask_move
from ninetynine._engine.play.drawing import due_draw
from ninetynine._words.views import hands_shown, shown_hand
from ninetynine._words.voice import Voice

_MOST_BOT_MOVES_IN_A_ROW = 10_000
_TURN_TAKEN = (nn.events.CardPlayed, nn.events.PlayerBusted)


class Session:
    def __init__(
        self,
        screen: Screen,
        table: nn.Table,
        people: set[int],
        bot: nn.bots.Bot,
        save: SaveFile | None,
    ) -> None:
        self._screen = screen
        self._table = table
        self._people = people
        self._save = save
        self._bot = bot
        self._bot_moves = 0
        # The hands that rulings have shown each person, which wait for their turn.
        self._shown: dict[int, list[nn.events.HandShown]] = {p: [] for p in people}
        for state in nn.replay(table.record) if table.state.rules.referee else ():
            self._note_shown_hands(state)

    def play(self) -> None:
        try:
            self._play_to_the_end()
        except CommandError:
            self._save = None  # Saving is what failed.
            raise
        finally:
            # Ctrl-C or a closed pipe may have come between a move and its save.
            self._save_now()

    def _play_to_the_end(self) -> None:
        self._screen.narrate(self._table.state)
        while not self._table.state.is_over:
            if self._bot_moves >= _MOST_BOT_MOVES_IN_A_ROW:
                print(self._screen.phrase("endless", moves=_MOST_BOT_MOVES_IN_A_ROW))
                return
            draw = due_draw(self._table.state)
            if draw and self._draw(draw):
                continue
            if self._table.state.turn in self._people:
                self._persons_turn()
            else:
                self._bots_turn()

    def _draw(self, draw: nn.Draw) -> bool:
        """Give a player the chance to draw. Tell whether they made a move."""
        move = self._ask(draw.seat) if draw.seat in self._people else draw
        if move:
            self._submit(move, is_hurried=draw.seat not in self._people)
            self._screen.narrate(self._table.state)
        return move is not None

    def _persons_turn(self) -> None:
        state, screen = self._table.state, self._screen
        is_shared = len(self._people) > 1
        if is_shared:
            self._save_now()
            screen.ask("\n" + screen.phrase("hand_over", name=state.names[state.turn]))
        for event in self._shown[state.turn]:
            print(shown_hand(Voice(screen.lang, state.names), event))
        move = self._ask(state.turn)
        assert move is not None
        self._submit(move, is_hurried=False)
        if is_shared:
            screen.hide_hand()
        screen.narrate(self._table.state)

    def _bots_turn(self) -> None:
        state = self._table.state
        # Nobody wants to sit through a long game that they are out of.
        is_followed = not self._people or any(state.tokens[p] for p in self._people)
        is_paced = is_followed and self._screen.is_live
        if is_paced:
            self._screen.pause()
        self._bot_moves += 1
        self._submit(self._bot(nn.view(state, state.turn)), is_hurried=not is_paced)
        self._screen.narrate(self._table.state)

    def _ask(self, seat: int) -> nn.Move | None:
        self._bot_moves = 0
        self._save_now()
        return ask_move(self._screen, self._table.state, seat)

    def _submit(self, move: nn.Move, *, is_hurried: bool) -> None:
        self._note_shown_hands(self._table.submit(move))
        if self._save and (self._save.is_due or not is_hurried):
            self._save_now()

    def _note_shown_hands(self, state: nn.State) -> None:
        for seat, waiting in self._shown.items():
            view = nn.view(state, seat)
            if any(isinstance(e, _TURN_TAKEN) and e.seat == seat for e in view.events):
                waiting.clear()
            waiting += hands_shown(view)

    def _save_now(self) -> None:
        if self._save:
            self._save.write(self._table.record)
