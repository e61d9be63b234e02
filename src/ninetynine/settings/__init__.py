"""What a form for house rules needs. See :doc:`guides/settings`."""

from ninetynine._base.public_addresses import give_public_addresses as _give_addresses
from ninetynine.settings._changes import cautions, changes, closest
from ninetynine.settings._form import Option, effects, options

__all__ = ["Option", "cautions", "changes", "closest", "effects", "options"]
_give_addresses(globals())
