"""Field types for pydantic and FastAPI. They need the ``pydantic`` extra.

Each is read as :func:`~ninetynine.from_dict` reads it and written as
:func:`~ninetynine.to_dict` writes it, and has a named JSON Schema. Type checkers see
the real classes, and those are what a model holds.
"""

import typing as _typing

from ninetynine._base.extras import needing as _needing

__all__ = ["Event", "Move", "Record", "Rules", "State", "View"]

if _typing.TYPE_CHECKING:
    from ninetynine._engine.records import Record
    from ninetynine._engine.seeing.views import View
    from ninetynine._engine.values.events import Event
    from ninetynine._engine.values.moves import Move
    from ninetynine._engine.values.state import State
    from ninetynine._rules.rules import Rules
else:
    with _needing("pydantic", "ninetynine.pydantic"):
        from ninetynine._loading.pydantic_types import field_types as _field_types

    globals().update(_field_types())
