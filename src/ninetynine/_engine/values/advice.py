"""What an analysis finds. It is here so that ``describe`` can word it."""

from typing import final

import attrs

from ninetynine._engine.values.moves import Choice, Play


@final
@attrs.frozen
class Advice:
    """How one move did when it was tried out.

    Attributes:
        move (~ninetynine.Play | ~ninetynine.referee.Choice): The move.
        total (int): The total that it makes.
        risk (float): The chance, from 0 to 1, that the player pays a token before the
            round is over.
        margin (float): How far off ``risk`` may be. About 95 times in 100, more
            playouts would settle within ``risk ± margin``. It is never 0.
        points (float | None): In a game for points, by how many the player can expect
            to lead the best of the others when the round is over.
    """

    move: Play | Choice
    total: int
    risk: float
    margin: float
    points: float | None = None


@final
@attrs.frozen
class Mistake:
    """A move that was clearly worse than another.

    Attributes:
        ply (int): The ``ply`` of the state in which it was chosen.
        played (Advice): The play that was made.
        better (Advice): The play that did better.
    """

    ply: int
    played: Advice
    better: Advice
