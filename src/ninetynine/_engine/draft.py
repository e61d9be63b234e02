"""The next state while it is being worked out."""

from ninetynine._engine.events import Event
from ninetynine._engine.state import Layout, State


class Draft(Layout):
    """A private, changeable copy of a state.

    It has the slots of ``State``, so :meth:`finish` can turn it into one in place.
    Building a frozen instance field by field would take as long as the rest of a move.
    """

    __slots__ = State.__slots__

    def __init__(self, state: State) -> None:
        self.rules = state.rules
        self.names = state.names
        self.hands = [*state.hands]
        self.stock = state.stock
        self.discard = state.discard
        self.total = state.total
        self.turn = state.turn
        self.direction = state.direction
        self.tokens = state.tokens
        self.round = state.round
        self.leader = state.leader
        self.loser = state.loser
        self.ply = state.ply
        self.seed = state.seed
        self.shuffles = state.shuffles
        self.events: list[Event] = []
        self.is_over = state.is_over
        self.winners = state.winners
        self.standings = state.standings
        self._playbook = state._playbook

    def finish(self) -> State:
        self.hands = tuple(self.hands)  # type: ignore[assignment]
        self.events = tuple(self.events)  # type: ignore[assignment]
        self.__class__ = State  # type: ignore[assignment]
        return self  # type: ignore[return-value]
