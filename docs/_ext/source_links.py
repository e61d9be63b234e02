"""Link the reference to the source pages, and those back to the right entries."""

import re
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

LINK_BACK = r'(id="([\w.]+)">\s*<a class="viewcode-back" href=")[^"]*#([^"]*)'


def _source_of_error(app: Sphinx, module: str, name: str) -> str | None:
    """An error gives ``ninetynine`` as its module, so that tracebacks are short."""
    return "ninetynine._base.errors" if name.endswith("Error") else None


def _mend_links_back(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    """Sphinx assumes that one public module has all of a file's names."""
    entries = app.env.domaindata["py"]["objects"]

    def mended(link: re.Match[str]) -> str:
        start, name, guess = link.groups()
        anchor = guess
        if guess not in entries or ".pydantic." in guess:
            named = rf"ninetynine(\.[a-z]+)?\.{re.escape(name)}"
            anchor = min(
                (each for each in entries if re.fullmatch(named, each)), key=len
            )
        path = app.builder.get_relative_uri(page, entries[anchor].docname)
        return f"{start}{path}#{entries[anchor].node_id}"

    if page.startswith("_modules/"):
        context["body"] = re.sub(LINK_BACK, mended, context["body"])


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("viewcode-follow-imported", _source_of_error)
    app.connect("html-page-context", _mend_links_back)
    return {"parallel_read_safe": True}
