"""A build hook that makes the README's links absolute, as PyPI needs them."""

import re
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class ReadmeHook(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        text = Path(self.root, "README.md").read_text(encoding="utf-8")
        if address := metadata.get("urls", {}).get("Repository", "").rstrip("/"):
            relative = r"\]\((?!\w+:|#)"
            text = re.sub(rf"(!\[[^]]*){relative}", rf"\1]({address}/raw/HEAD/", text)
            text = re.sub(relative, f"]({address}/blob/HEAD/", text)
        metadata["readme"] = {"content-type": "text/markdown", "text": text}
