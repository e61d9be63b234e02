"""Writing a save so that no crash can leave half of one."""

import os
import tempfile
from pathlib import Path

import ninetynine as nn
from ninetynine._cli.sources import CommandError


class SaveFile:
    def __init__(self, name: str, *, may_replace: bool) -> None:
        self.name = name
        # Resolved, so that a link stays a link and its target gets the save.
        self._path = Path(os.path.realpath(name))
        self._may_replace = may_replace

    def write(self, record: nn.Record) -> None:
        content = (nn.to_json(record) + "\n").encode()
        try:
            if self._path.exists() and not self._path.is_file():
                raise CommandError(f"cannot save to {self.name}: not an ordinary file")
            self._replace_with(content)
        except FileExistsError:
            raise CommandError(
                f"{self.name} already exists: go on with --resume, "
                "pick another name, or add --overwrite"
            ) from None
        except OSError as error:
            raise CommandError(
                f"cannot save to {self.name}: {error.strerror}"
            ) from None

    def _replace_with(self, content: bytes) -> None:
        handle, name = tempfile.mkstemp(dir=self._path.parent, prefix=".ninetynine-")
        draft = Path(name)
        try:
            with os.fdopen(handle, "wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(handle)
            if not self._may_replace:
                # Claims the name, or fails if anyone else has it, in one step.
                self._path.touch(exist_ok=False)
                self._may_replace = True
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)
