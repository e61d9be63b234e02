"""Signatures as text that is the same on every Python."""

import inspect
import types
import typing


def type_name(annotation):
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, types.UnionType):
        return " | ".join(map(type_name, arguments))
    if origin is typing.Literal:
        return " | ".join(map(repr, arguments))
    if origin is not None:
        return f"{type_name(origin)}[{', '.join(map(type_name, arguments))}]"
    if isinstance(annotation, list):
        return f"[{', '.join(map(type_name, annotation))}]"
    if annotation is ...:
        return "..."
    return getattr(annotation, "__name__", str(annotation)).replace("NoneType", "None")


def signature(function):
    found, parts = inspect.signature(function), []
    for each in found.parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        text = "**" * (each.kind is each.VAR_KEYWORD) + each.name
        if each.annotation is not each.empty:
            text += f": {type_name(each.annotation)}"
        parts.append(
            text if each.default is each.empty else f"{text} = {each.default!r}"
        )
    return f"({', '.join(parts)}) -> {type_name(found.return_annotation)}"
