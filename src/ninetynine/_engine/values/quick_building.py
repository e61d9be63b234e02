"""Quick ways to build frozen values, compiled from their declared fields.

A frozen class sets each field through ``object.__setattr__``. Filling in a changeable
twin and then giving it the frozen class is much quicker: without the twins, ``apply``
takes two and a half times as long.
"""

from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar, cast

from ninetynine._base.fields import declared_fields, reduce_to_fields

P = ParamSpec("P")
T = TypeVar("T")


class Layout:
    """The base of a frozen class and its twin, which must be laid out alike."""

    __slots__ = ("__weakref__",)
    __reduce__ = reduce_to_fields


def twin_of(cls: Any) -> Any:  # noqa: ANN401
    return type(f"{cls.__name__}Draft", cls.__bases__, {"__slots__": cls.__slots__})


def compiled(parameters: str, lines: Iterable[str], **names: object) -> Any:  # noqa: ANN401
    """Make a function of plain assignments, which a loop over fields cannot match."""
    source = "\n    ".join([f"def build({parameters}):", *lines])
    exec(source, names)
    return names["build"]


def twin_filler(cls: type, fields: Iterable[str]) -> Callable[[object], Any]:
    """Give a function that makes a twin, with these fields copied from its argument."""
    copying = (f"made.{name} = source.{name}" for name in fields)
    fill: Callable[[object], Any] = compiled(
        "source", ["made = Twin()", *copying, "return made"], Twin=twin_of(cls)
    )
    return fill


def quick(constructor: Callable[P, T]) -> Callable[P, T]:
    """Give a constructor for a frozen class that needs all its fields."""
    cls = cast(type, constructor)
    fields = [field.name for field in declared_fields(cls)]
    lines = [
        "made = Twin()",
        *(f"made.{name} = {name}" for name in fields),
        "made.__class__ = cls",
        "return made",
    ]
    build: Callable[P, T] = compiled(
        ", ".join(fields), lines, Twin=twin_of(cls), cls=cls
    )
    return build
