"""Giving classes their public address in tracebacks and pickles.

Private modules can then move. Only an error has its ``__module__`` changed, since
``inspect.getsource`` finds a class by it.
"""

import copyreg
import enum
import functools
import importlib
from collections.abc import Callable, Mapping
from typing import Any

import attrs


def give_public_addresses(namespace: Mapping[str, Any]) -> None:
    module = namespace["__name__"]
    for name in namespace["__all__"]:
        cls = namespace.get(name)
        if not isinstance(cls, type):
            continue
        if issubclass(cls, Exception):
            cls.__module__ = module
        elif attrs.has(cls) or issubclass(cls, enum.Enum):
            reduce: Any = functools.partial(_reduce, module)
            copyreg.pickle(cls, reduce)


def _restore(module: str, name: str, given: str | dict[str, object]) -> object:
    cls = getattr(importlib.import_module(module), name)
    if isinstance(given, dict):
        return cls(**given)
    return cls(given) if issubclass(cls, enum.Enum) else cls.parse(given)


_restore.__module__ = "ninetynine"


def _reduce(
    module: str, value: object
) -> tuple[Callable[..., object], tuple[object, ...]]:
    cls: Any = type(value)
    if isinstance(value, enum.Enum) or hasattr(value, "_text"):
        return _restore, (module, cls.__name__, str(value))
    fields = ((f, getattr(value, f.name)) for f in attrs.fields(cls) if f.init)
    given = {f.alias: each for f, each in fields if each is not f.default}
    return _restore, (module, cls.__name__, given)
