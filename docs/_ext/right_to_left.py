"""Lays out a page right to left when its front matter says ``lang: fa``."""

from typing import Any

from sphinx.application import Sphinx


def wrap_body(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    if (context.get("meta") or {}).get("lang") == "fa":
        context["body"] = f'<div lang="fa" dir="rtl">{context["body"]}</div>'


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", wrap_body)
    return {"parallel_read_safe": True}
