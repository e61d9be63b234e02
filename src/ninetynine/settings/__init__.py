"""What a form for house rules needs. See :doc:`guides/settings`."""

from ninetynine._base.publish import publish as _publish
from ninetynine.settings._changes import cautions, changes, closest
from ninetynine.settings._form import Option, effects, options

__all__ = ["Option", "cautions", "changes", "closest", "effects", "options"]
_publish(globals())
