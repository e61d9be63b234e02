"""House rules of your own, as functions. See :doc:`/guides/own-rules`."""

from ninetynine._base.blame import rule_at_fault
from ninetynine._engine.binding import bind, refer
from ninetynine._engine.refereeing.declaring import action, card_rule, sign
from ninetynine._engine.refereeing.moment import Moment, Referee
from ninetynine._engine.values.moves import Choice
from ninetynine._engine.values.ruled import Ruled
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.signs import Sign
from ninetynine._loading.values import load
from ninetynine._rules.referees import Rule, rule
from ninetynine._words.describing import words_for

__all__ = [
    "Choice",
    "Moment",
    "Referee",
    "Rule",
    "Ruled",
    "Ruling",
    "Sign",
    "action",
    "bind",
    "card_rule",
    "load",
    "refer",
    "rule",
    "rule_at_fault",
    "sign",
    "words_for",
]
