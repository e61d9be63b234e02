"""A game at the terminal: who moves next, and when it is saved."""

import ninetynine as nn
from ninetynine._base.spelling import fold
from ninetynine._cli.saving import SaveFile
from ninetynine._cli.screen import Screen
from ninetynine._cli.sources import CommandError
from ninetynine._cli.turn import ask_move
from ninetynine._engine.play.drawing import due_draw
from ninetynine._engine.records import view_if_seated
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._words.grammar import grammar_for

_MOST_BOT_MOVES_IN_A_ROW = 10_000
_MOVED = (nn.events.CardPlayed, nn.events.PlayerBusted, nn.events.ChoiceMade)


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
        seats = range(len(table.state.names))
        self._bots = {seat: bot for seat in seats if seat not in people}
        self._bot_moves = 0
        # One person has the screen to themselves. Several see what a spectator would.
        self._reader = min(people) if len(people) == 1 else None
        # What only each person may be told, which waits for their turn.
        self._asides: dict[int, list[str]] = {seat: [] for seat in people}
        for state in nn.replay(table.record):
            self._note_asides(state)
        if self._reader is not None:
            told = nn.narrate(nn.view(table.state, self._reader), lang=screen.lang)
            asides = self._asides[self._reader]
            asides[:] = [line for line in asides if line not in told]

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
        self._narrate()
        while not self._table.state.is_over:
            if self._bot_moves >= _MOST_BOT_MOVES_IN_A_ROW:
                print(self._screen.phrase("endless", moves=_MOST_BOT_MOVES_IN_A_ROW))
                return
            if self._a_person_is_first():
                continue
            if found := nn.bots.next_move(self._table.state, self._bots):
                self._bots_move(found[1])
            else:
                self._persons_turn(self._table.state.waiting_for[0])

    def _a_person_is_first(self) -> bool:
        """Give people the chance to draw or step in. Tell whether one has moved."""
        state = self._table.state
        if draw := due_draw(state):
            if draw.seat in self._bots:
                return False
            if move := self._ask(draw.seat, is_for_a_draw=True):
                self._submit(move, is_hurried=False)
                self._narrate()
                return True
        if not state.rules.referee or offers_of(state).asked:
            return False
        while (seat := self._who_steps_in()) is not None:
            if self._persons_turn(seat):
                return True
            if len(self._people) == 1:
                break
        return False

    def _who_steps_in(self) -> int | None:
        state, screen = self._table.state, self._screen
        off_turn = self._people - {state.turn}
        able = off_turn & offers_of(state).choices.keys()
        if len(self._people) == 1 or not off_turn:
            return min(able, default=None)
        # Asking only those who can would tell the others what they hold.
        if not nn.bots.might_step_in(state, off_turn):
            return None
        self._save_now()
        while name := screen.ask("\n" + screen.phrase("step_in")):
            if grammar_for(screen.lang).is_word(name, "quit"):
                raise EOFError
            named = [seat for seat in able if fold(state.names[seat]) == fold(name)]
            if named:
                return min(named, key=lambda seat: state.names[seat] != name)
            print(screen.phrase("no_choice", name=name))
        return None

    def _persons_turn(self, seat: int) -> bool:
        """Tell whether they made a move. Only one who is not waited for may not."""
        state, screen = self._table.state, self._screen
        is_shared = len(self._people) > 1
        if is_shared:
            self._save_now()
            screen.ask("\n" + screen.phrase("hand_over", name=state.names[seat]))
        for line in self._asides[seat]:
            print(line)
        if not is_shared:
            self._asides[seat].clear()  # From now on they are told as it happens.
        if move := self._ask(seat, is_for_a_draw=False):
            self._submit(move, is_hurried=False)
        if is_shared:
            screen.hide_hand()
        if move:
            self._narrate()
        return move is not None

    def _bots_move(self, move: nn.Move) -> None:
        state = self._table.state
        # Nobody wants to sit through a long game that they are out of.
        is_followed = not self._people or any(state.tokens[p] for p in self._people)
        is_paced = is_followed and self._screen.is_live and type(move) is not nn.Draw
        if is_paced:
            self._screen.pause()
        self._bot_moves += 1
        self._submit(move, is_hurried=not is_paced)
        self._narrate()

    def _narrate(self) -> None:
        self._screen.narrate(nn.view(self._table.state, self._reader))

    def _ask(self, seat: int, *, is_for_a_draw: bool) -> nn.Move | None:
        self._bot_moves = 0
        self._save_now()
        return ask_move(
            self._screen, self._table.state, seat, is_for_a_draw=is_for_a_draw
        )

    def _submit(self, move: nn.Move, *, is_hurried: bool) -> None:
        state = self._table.submit(move)
        if self._reader is None:
            self._note_asides(state)
        if self._save and (self._save.is_due or not is_hurried):
            self._save_now()

    def _note_asides(self, state: nn.State) -> None:
        def lines_for(seat: int | None) -> list[str]:
            return nn.narrate(view_if_seated(state, seat), lang=self._screen.lang)

        public = lines_for(None) if self._asides else []
        for seat, waiting in self._asides.items():
            if any(isinstance(e, _MOVED) and e.seat == seat for e in state.events):
                waiting.clear()
            waiting += [line for line in lines_for(seat) if line not in public]

    def _save_now(self) -> None:
        if self._save:
            self._save.write(self._table.record)
