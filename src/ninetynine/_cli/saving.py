"""Keeping a save up to date, without losing any move to a crash or another process."""

import contextlib
import json
import os
import time
from itertools import count
from pathlib import Path

import ninetynine as nn
from ninetynine._cli.replacing import locked_folder, remove_drafts, replace_file
from ninetynine._cli.sources import CommandError, read_bytes

# Bots that nobody waits for make thousands of moves a second.
_SECONDS_BETWEEN_HURRIED_SAVES = 0.25


class SaveFile:
    def __init__(
        self, name: str, record: nn.Record, *, seen: bytes | None, overwrite: bool
    ) -> None:
        """Begin a save. ``seen`` is what the file held, if the game came from it."""
        self.name = name
        # Resolved, so that a link stays a link and its target gets the save.
        self._path = Path(os.path.realpath(name))
        self._seen, self._overwrite = seen, overwrite
        # Each part is encoded once, so that a late move costs what an early one does.
        self._opening = nn.to_json(nn.Record(record.start)).removesuffix("]}")
        self._moves: list[str] = []
        self._saved_moves: int | None = None
        self._saved_at = 0.0
        self.catch_up(record)

    def add(self, move: nn.Move) -> None:
        data = nn.to_dict(move)
        del data["version"]
        self._moves.append(json.dumps(data, ensure_ascii=False, separators=(",", ":")))

    def catch_up(self, record: nn.Record) -> None:
        for move in record.moves[len(self._moves) :]:
            self.add(move)
        self.write()

    def write_if_due(self) -> None:
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_HURRIED_SAVES:
            self.write()

    def write(self) -> None:
        if self._saved_moves == len(self._moves):
            return
        content = f"{self._opening}{','.join(self._moves)}]}}\n".encode()
        try:
            with locked_folder(self._path.parent):
                self._refuse_to_lose_anything(content)
                if self._saved_moves is None:
                    remove_drafts(self._path.parent)
                replace_file(self._path, content)
                self._seen, self._overwrite = content, False
                self._saved_moves, self._saved_at = len(self._moves), time.monotonic()
        except OSError as error:
            raise CommandError(
                f"cannot save to {self.name}: {error.strerror}"
            ) from None

    def _refuse_to_lose_anything(self, content: bytes) -> None:
        if not self._path.exists():
            return
        if not self._path.is_file():
            raise CommandError(f"cannot save to {self.name}: not an ordinary file")
        if self._overwrite:
            return
        if self._seen is None:
            raise CommandError(
                f"{self.name} already exists: go on with --resume, "
                "pick another name, or add --overwrite"
            )
        there = read_bytes(self._path)
        if there != self._seen and not self._is_earlier(there, content):
            raise CommandError(
                f"{self.name} was changed by another program, and is left as it is; "
                f"this game is saved as {self._save_beside(content)}"
            )

    def _is_earlier(self, there: bytes, content: bytes) -> bool:
        """Tell whether the file holds this game, with no move that is not here too."""
        same_start = there.startswith(self._opening.encode())
        return same_start and content.startswith(there.removesuffix(b"]}\n"))

    def _save_beside(self, content: bytes) -> Path:
        given = Path(self.name)
        for number in count(2):
            other = given.with_stem(f"{given.stem}-{number}")
            with contextlib.suppress(FileExistsError):
                other.touch(self._path.stat().st_mode & 0o777, exist_ok=False)
                break
        replace_file(other, content)
        return other
