"""How far a measured rate may be from the true one."""

import math

_Z_95 = 1.959963984540054


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Give the ends of the 95% interval by Wilson's method."""
    z_squared = _Z_95**2
    centre = (wins + z_squared / 2) / (games + z_squared)
    reach = _Z_95 * math.sqrt(wins * (games - wins) / games + z_squared / 4)
    reach /= games + z_squared
    # The ends are exact, where rounding could leave the rate outside its interval.
    return centre - reach if wins else 0.0, centre + reach if wins < games else 1.0
