"""The usual typing mistakes in TOML, each with what to change. None is mended."""

import re
from collections.abc import Collection, Mapping

from ninetynine._base.problems import problem
from ninetynine._base.spelling import UNSEEN, fold_name, plain_numbers

_LONGEST_LINE = 200  # A longer one was not typed, and is not worth searching.
_STRING = r""""(?:[^"\\]|\\.)*+"|'[^']*+'"""
_VALUE = rf"(?:{_STRING}|[-+]?[0-9]+|(?i:true|false)|\[.*\]|\{{.*\}})"
_QUOTES = "\"'“”„‘’«»`"
_HEADERS = {"effects": "[effects]", "cards": "[cards]", "milestones": "[[milestones]]"}


def what_to_change(
    lines: list[str], number: int, column: int, cause: str, expected: Mapping[str, str]
) -> str | None:
    """Explain the fault that tomllib found at a line and a column, both from 1."""
    if cause.startswith("Unclosed array"):  # Opened on this line or an earlier one.
        while number > 1 and "[" not in lines[number - 1].partition("=")[2]:
            number, column = number - 1, _LONGEST_LINE
    line = re.sub(f"[{UNSEEN}]", " ", plain_numbers(lines[number - 1]))
    is_printable = re.sub("[\t\u200c\xa0]", "", line).isprintable()
    began_earlier = cause == "Unclosed inline table" and "{" not in line  # TOML 1.1.
    if len(line) > _LONGEST_LINE or not is_printable or began_earlier:
        return None
    line = re.sub(f"({_STRING})|#.*", lambda match: match[1] or "", line).rstrip()
    is_open = line.count("{") > line.count("}") and "=" in line
    later = "".join(lines[number : number + _LONGEST_LINE])
    if is_open and later.count("}") > later.count("{"):
        keys = re.findall(r"(?m)^[^{=\n]*(?==)", "\n".join(["=", *lines[:number]]))
        headers = [each for each in lines[:number] if each.lstrip().startswith("[")]
        path = [e.partition("]")[0].strip("[ \t") for e in headers[-1:] + keys[-1:]]
        header = _HEADERS.get(fold_name(path[-1]), f"[{'.'.join(path)}]")
        cure: str | None = problem("needs_one_line", header=header)
    else:
        cure = _cure(line, column, cause, expected)
    return cure and problem("on_line", line=number, problem=cure)


def _cure(
    line: str, column: int, cause: str, expected: Mapping[str, str]
) -> str | None:
    # With the insides of quotes blanked, every sign left is one of TOML's own.
    bare = re.sub(_STRING, lambda match: "_" * len(match[0]), line)
    key, equals = line[: bare.find("=")].strip(), "=" in bare
    if re.match("Cannot (overwrite|declare|mutate|redefine)", cause):
        return problem("keep_one", word=key if equals else line.strip())
    if repeated := re.match("Duplicate inline table key '(.*)'", cause):
        return problem("keep_one", word=repeated[1])
    if bare.lstrip().startswith("```"):  # It came along from a chat or a web page.
        return problem("stray_line")
    if re.search(r",\s*\}", bare):
        return problem("stray_comma")
    if re.search(r"(^|\s)(//|--\s)|^\s*;", bare):
        return problem("comment")
    if re.search(r"""=\s*["']""", bare):
        return problem("needs_closing_quote")
    for opening, closing in "[]", "{}":
        if bare.count(opening) > bare.count(closing) and (
            column > len(line) or not equals or opening == "{"
        ):
            return problem("needs_closing", sign=closing)
    if "{" in bare[:column]:  # Look only at the part of the table that is at fault.
        start = max(bare.rfind(sign, 0, column - 1) for sign in "{,") + 1
        end = start + len(re.split("[,}]", bare[start:])[0])
        return _cure_for_pair(line[start:end], bare[start:end], expected, "needs_comma")
    return _cure_for_pair(line, bare, expected, "needs_own_line")


def _cure_for_pair(
    text: str, bare: str, expected: Mapping[str, str], for_a_second: str
) -> str | None:
    if header := _HEADERS.get(fold_name(text.strip(" \t:="))):
        return problem("write", example=header)
    sign = re.search(r"==|=>|:=|->|[:=]", bare) or re.search(
        r"(?<=\S)\s+(?=\S+$)", bare
    )
    if expected and "=" not in bare and _is_prose(text, sign, expected):
        return problem("not_a_setting", example="tokens = 5")
    if sign is None or not (key := text[: sign.start()].strip()):
        return None
    value = text[sign.end() :].strip()
    if not value:
        return problem("needs_value", word=key)
    if sign[0] != "=":
        is_plain = re.fullmatch(_VALUE, value) or expected.get(fold_name(key))
        return problem(
            "write", example=f"{key} = {value if is_plain else _quoted(value)}"
        )
    if stray := re.fullmatch(rf"{_VALUE}\s*([,،;.])", value):
        return problem(
            "stray_comma" if stray[1] in ",،" else "stray_sign", sign=stray[1]
        )
    if second := re.match(rf"{_VALUE}[,;\s]+(\w+)\s*=", value):
        return problem(for_a_second, word=second[1])
    if re.search(rf"[^\w\s\u200c{_QUOTES}\[\]+=±×/.,،-]", value):
        return None  # No usual mistake has that sign, so it is better to point at it.
    if re.fullmatch(_VALUE, value) and value[0] != "[":
        return None
    if takes := expected.get(fold_name(key)):
        return problem("takes", word=key, expected=takes)
    return problem("needs_quotes", example=f"{key} = {_quoted(value)}")


def _is_prose(text: str, sign: re.Match[str] | None, keys: Collection[str]) -> bool:
    """Tell words from a setting that only lacks its equals sign."""
    key = (text[: sign.start()] if sign else text).strip()
    if not key[:1].isalnum() or fold_name(key) in keys:
        return False
    value = text[sign.end() :].strip() if sign else ""
    return " " in key or not re.match(r"""$|[-+±\d"'[{]|x2|unplayable""", value)


def _quoted(value: str) -> str:
    if value.startswith("[") and value.endswith("]"):
        items = (_quoted(item.strip(" [")) for item in value[1:-1].split(","))
        return f"[{', '.join(items)}]"
    return '"' + re.sub(f"[{_QUOTES}]", "", value).strip() + '"'
