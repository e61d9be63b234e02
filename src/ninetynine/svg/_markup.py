"""Writing SVG. All text goes through here, so none can become markup."""

import functools
import html
import re
import unicodedata
from itertools import starmap

from ninetynine._words.voice import Voice

INK, PAPER, RED, GOLD = "#1d1d1f", "#fdfbf5", "#c0182b", "#f3cd6b"

_FONTS = "system-ui, 'Segoe UI', Vazirmatn, 'Noto Sans Arabic', Tahoma, sans-serif"
_NOT_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"


def escape(text: str) -> str:
    return html.escape(re.sub(_NOT_IN_XML, "\ufffd", text))


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """Write an element around markup. An underscore in a name is a hyphen."""
    written = "".join([*starmap(_attribute, attributes.items())])
    return (
        f"<{tag}{written}>{''.join(children)}</{tag}>"
        if children
        else f"<{tag}{written}/>"
    )


def placed(x: float, y: float, *children: str, scale: float = 1) -> str:
    return element("g", *children, transform=f"translate({x:g} {y:g}) scale({scale:g})")


def label(
    text: str, x: float, y: float, size: float, fill: str, *, bold: bool = False
) -> str:
    """Write a line of text, centred on ``x``."""
    weight = 700 if bold else 400
    return element(
        "text", escape(text), x=x, y=y, font_size=size, font_weight=weight, fill=fill
    )


def fitted(
    text: str, width: float, largest: float, smallest: float
) -> tuple[str, float]:
    """Give a font size at which the text fits, cutting it only below the smallest."""
    size = max(smallest, min(largest, width / max(_ems(text), 0.1)))
    if _ems(text) * size <= width + 0.01:
        return text, size
    while _ems(text + "…") * size > width:
        text = text[:-1]
    return text + "…", size


def document(
    voice: Voice, width: float, height: float, title: str, about: str, *children: str
) -> str:
    return element(
        "svg",
        element("title", escape(title)),
        element("desc", escape(about)) if about else "",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        role="img",
        aria_label=about or title,
        lang=voice.language.code,
        direction="rtl" if voice.language.right_to_left else "ltr",
        font_family=_FONTS,
        text_anchor="middle",
    )


@functools.lru_cache(maxsize=1_024)  # Most come again in every picture.
def _attribute(name: str, value: str | float) -> str:
    # Adding 0 turns -0.0 into 0.0, which the cache could not tell from it.
    text = escape(value) if isinstance(value, str) else f"{round(value, 2) + 0:g}"
    return f' {name.replace("_", "-")}="{text}"'


def _ems(text: str) -> float:
    """Guess a width generously, as the reader's font is not known."""
    return sum(map(_letter_ems, text))


@functools.lru_cache(maxsize=1_024)
def _letter_ems(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@…":
        return 1.05
    if letter in "fijlrt .,'-":
        return 0.42
    return 0.68 if letter.isascii() and not letter.isupper() else 0.78
