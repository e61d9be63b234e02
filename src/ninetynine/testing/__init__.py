"""Trying house rules on random games. See :doc:`/guides/testing-rules`."""

from ninetynine.testing._checking import check_rules
from ninetynine.testing._faults import RuleFault
from ninetynine.testing._findings import RuleCheck

__all__ = ["RuleCheck", "RuleFault", "check_rules"]

RuleFault.__module__ = __name__  # So that a traceback gives its public name.
