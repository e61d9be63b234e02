"""House rules of your own, as functions. See :doc:`guides/own-rules`."""

from ninetynine._base.publish import publish as _publish
from ninetynine._engine.play.transition import refer
from ninetynine._engine.values.moment import Moment, Referee
from ninetynine._engine.values.rulings import Ruled, Ruling

__all__ = ["Moment", "Referee", "Ruled", "Ruling", "refer"]
_publish(globals())
