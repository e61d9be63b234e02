"""Marking an exception as one house rule's mistake."""

from typing import TypeVar

E = TypeVar("E", bound=BaseException)

# In the exception's own dict, which outlasts its frames and is pickled with it.
_MARK = "_ninetynine_rule"


def blamed(error: E, rule: str) -> E:
    """Keep an earlier mark: if one rule calls another, the inner one is at fault."""
    vars(error).setdefault(_MARK, rule)
    return error


def rule_at_fault(error: BaseException) -> str | None:
    """Give the name of the house rule whose mistake an exception is, or ``None``.

    A mistake is an exception in the rule's code, an answer of the wrong type, or a bad
    ruling. Players can be told the name. The exception's own words are for your log,
    since they may name a hidden card.

    >>> def tax(now):
    ...     return 1 / 0
    >>> try:
    ...     nn.new_game(3, referee=tax)
    ... except Exception as error:
    ...     print(nn.referee.rule_at_fault(error))
    tax
    """
    rule: str | None = getattr(error, _MARK, None)
    return rule
