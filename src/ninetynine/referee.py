"""House rules of your own, as functions. See :doc:`guides/own-rules`."""

from ninetynine._base.public_addresses import give_public_addresses as _give_addresses
from ninetynine._engine.refereeing.moment import Moment, Referee
from ninetynine._engine.transition import refer
from ninetynine._engine.values.rulings import Ruled, Ruling

__all__ = ["Moment", "Referee", "Ruled", "Ruling", "refer"]
_give_addresses(globals())
