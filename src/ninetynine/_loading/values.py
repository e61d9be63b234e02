"""``from_json``, ``from_dict`` and ``referee.load``."""

import os
from typing import cast

from ninetynine._base.arguments import wrong_type
from ninetynine._base.files import decode
from ninetynine._engine.binding import bind
from ninetynine._engine.records import Record
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.state import State
from ninetynine._json.api import Stored, as_object, most_bytes, read_stored
from ninetynine._json.layout import require_stored_type
from ninetynine._json.text import parse_json
from ninetynine._rule_files.reading import rules_from_data
from ninetynine._rules.referees import Referees
from ninetynine._rules.rules import CLASSIC, Rules


def from_json(
    text: str | bytes, cls: type[Stored], *, referee: Referees = None
) -> Stored:
    """Load what :func:`to_json` wrote, as :func:`from_dict` does.

    >>> nn.from_json('{"type": "play", "card": "KS"}', nn.Move) == nn.Play("KS")
    True

    Raises:
        FormatError: If the text cannot be loaded; the message names the place.
    """
    require_stored_type(cls)
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("text", "str or bytes", text)
    return from_dict(parse_json(decode(text, most_bytes(cls))), cls, referee=referee)


def from_dict(data: object, cls: type[Stored], *, referee: Referees = None) -> Stored:
    """Load what :func:`to_dict` gave, strictly. Whatever loads can be played.

    A move or an event may leave out its ``version``, as those in a view do. ``Rules``
    without a ``version`` are read as the short form of a rule file.

    If the game has rules of your own, pass all your functions as ``referee``. Without
    them it can be viewed and replayed, but not played on.

    >>> nn.from_dict({"base": "chicago", "tokens": 5}, nn.Rules)
    Rules(tokens=5, effects={'9': '+0 skip'})

    Raises:
        FormatError: If the data cannot be loaded; the message names the place.
        RulesError: If rules in the short form cannot be played.
        IllegalMoveError: If ``referee`` is given, and lacks a rule that is named.
    """
    require_stored_type(cls)
    value = rules_from_data(data) if cls is Rules else read_stored(as_object(data), cls)
    if referee is not None and isinstance(value, Rules | State | View | Record):
        return cast(Stored, bind(value, referee))  # type: ignore[type-var]
    return cast(Stored, value)


def load(path: str | os.PathLike[str]) -> Rules:
    """Run a Python file, and give rules that hold its ``RULES`` and its ``referee``.

    It may leave either out, and may import the files beside it. It can do whatever
    Python can, so load only a file that you trust.

    Each call reads the file and its neighbours anew. Earlier loads stay in memory, so
    their rules still play and pickle. A new process reads what is on disk then.

    >>> nn.referee.load("examples/variants/lucky_sevens.py")
    Rules(tokens=2, referee=('own:lucky_sevens', 'own:peek', 'knock'))

    Raises:
        ~ninetynine.RulesError: If it defines neither.
        OSError: If it cannot be opened. What the file itself raises comes through too.
    """
    from ninetynine._loading.own_files import run_file  # It adds a finder of modules.

    rules, referees = run_file(path)
    return (rules or CLASSIC).evolve(referee=referees)
