"""The public API as lines of text, and whether today's still honours a release's."""

import enum
import inspect
import re
import types
import typing

import attrs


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


def class_lines(name, cls):
    bases = [
        base.__name__
        for base in cls.__bases__
        if not re.match("Layout|BotBase|_", base.__name__)
    ]
    yield f"class {name}({', '.join(bases)})"
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{each.name} = {each.value!r}" for each in cls)
        return
    fields = attrs.fields_dict(cls) if attrs.has(cls) else {}
    for key, member in sorted(vars(cls).items()):
        if key.startswith("_") and key not in ("__init__", "__new__", "__call__"):
            continue
        if key in fields:
            yield f"{name}.{key}: {type_name(fields[key].type)}"
        elif isinstance(member, property):
            yield f"property {name}.{key}{signature(member.fget)}"
        elif not (key == "__init__" and cls.__name__ == "Language"):
            mode = "async " if inspect.iscoroutinefunction(member) else ""
            yield f"{mode}{name}.{key}{signature(getattr(cls, key))}"


def module_lines(*modules):
    for module in modules:
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            if inspect.isclass(value):
                yield from class_lines(name, value)
            elif inspect.isfunction(value):
                yield name + signature(value)
            else:
                yield name


def broken(released, today):
    """Give each line of a release that no line of today honours."""
    by_subject = {subject(line): line for line in today}
    return [
        line
        for line in released
        if subject(line) not in by_subject
        or not honours(by_subject[subject(line)], line)
    ]


def subject(line):
    return re.match(r"(class |property |async |ninetynine (?=\w+ -))?[\w.]+", line)[0]


def honours(new, old):
    new, old = new.removeprefix(subject(new)), old.removeprefix(subject(old))
    if new == old:
        return True
    if old.startswith((" takes ", " --")):
        return set(re.findall(r"[\w-]+", old)) <= set(re.findall(r"[\w-]+", new))
    if old.startswith(": '"):  # A choice may gain values; no other field may widen.
        return all(each[0] == "'" for each in split(new[2:], " | ")) and is_wider(
            new[2:], old[2:]
        )
    if old == "(object)":
        return new == "()"
    if " -> " not in old or " -> " not in new:
        return False
    (new, gives), (old, gave) = new.rsplit(") -> ", 1), old.rsplit(") -> ", 1)
    return gives == gave and takes_old_calls(parameters(new[1:]), parameters(old[1:]))


def takes_old_calls(new, old):
    for name, (position, kind, default) in old.items():
        if name not in new:
            return False
        new_position, new_kind, new_default = new[name]
        is_same_place = position is None or position == new_position
        if not (is_same_place and is_wider(new_kind, kind)):
            return False
        if default not in ("", new_default):
            return False
    return all(new[name][2] for name in new.keys() - old.keys())


def parameters(text):
    """Give each parameter's position, type and default."""
    found, is_keyword = {}, False
    for position, part in enumerate(split(text, ", ")):
        if part == "*":
            is_keyword = True
            continue
        declared, _, default = part.partition(" = ")
        name, _, kind = declared.partition(": ")
        found[name] = (None if is_keyword else position, kind, default)
    return found


def is_wider(new, old):
    return set(split(old, " | ")) <= set(split(new, " | "))


def split(text, separator):
    """Split outside brackets."""
    parts = []
    for piece in text.split(separator) if text else ():
        if parts and len(re.findall(r"[\[(]", parts[-1])) > len(
            re.findall(r"[\])]", parts[-1])
        ):
            parts[-1] += separator + piece
        else:
            parts.append(piece)
    return parts
