"""Keeping a save up to date, without losing any move to a crash or another process."""

import contextlib
import errno
import functools
import os
import secrets
import stat
import sys
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import attrs

import ninetynine as nn
from ninetynine._cli.sources import CommandError, read_bytes

# Bots that nobody waits for make thousands of moves a second.
_SECONDS_BETWEEN_HURRIED_SAVES = 0.25
_SECONDS_BETWEEN_TRIES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_SECONDS_A_DRAFT_MAY_LIVE = 600
_DRAFT_PREFIX = ".ninetynine-"
_DRAFT_NAMES = _DRAFT_PREFIX + "[a-z0-9_]" * 8
_ACL = "system.posix_acl_access"
_START_OF_A_SAVE = b'{"version":'


class SaveFile:
    def __init__(
        self, name: str, record: nn.Record, *, seen: bytes | None, overwrite: bool
    ) -> None:
        """Begin a save. ``seen`` is what the file held, if the game came from it."""
        self.name = name
        # Resolved, so that a link stays a link and its target gets the save.
        self._path = Path(os.path.realpath(name))
        self._seen, self._overwrite = seen, overwrite
        self._saved: nn.Record | None = None
        self._saved_at, self._could_lock = 0.0, True
        self.write(record)

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._saved_at > _SECONDS_BETWEEN_HURRIED_SAVES

    def write(self, record: nn.Record) -> None:
        if self._saved and len(self._saved.moves) == len(record.moves):
            return
        content = f"{nn.to_json(record)}\n".encode()
        try:
            with _locked_folder(self._path.parent, waits=self._could_lock) as is_locked:
                self._could_lock = is_locked
                self._refuse_to_lose_anything(record, content)
                if self._saved is None:
                    _remove_drafts(self._path.parent, is_locked=is_locked)
                _replace_file(self._path, content)
                self._seen, self._overwrite = content, False
                self._saved, self._saved_at = record, time.monotonic()
        except OSError as error:
            raise CommandError(
                f"cannot save to {self.name}: {error.strerror}"
            ) from None

    def _refuse_to_lose_anything(self, record: nn.Record, content: bytes) -> None:
        if not self._path.exists():
            return
        if not self._path.is_file():
            raise CommandError(f"cannot save to {self.name}: not an ordinary file")
        if self._seen is None and not self._overwrite:
            raise CommandError(
                f"{self.name} already exists: go on with --resume, "
                "pick another name, or add --overwrite"
            )
        # A rename would replace it all the same, and root may write to any file.
        if not (self._path.stat().st_mode & 0o222 and os.access(self._path, os.W_OK)):
            raise CommandError(
                f"cannot save to {self.name}: it is read-only; "
                "give another file with --save"
            )
        if self._overwrite:
            return
        there = read_bytes(self._path)
        if there != self._seen and not _is_earlier(there, record):
            raise CommandError(
                f"{self.name} was changed by another program, and is left as it is; "
                f"this game is saved as {self._save_beside(content)}"
            )

    def _save_beside(self, content: bytes) -> Path:
        given = Path(self.name)
        for number in count(2):
            other = given.with_stem(f"{given.stem}-{number}")
            with contextlib.suppress(FileExistsError):
                other.touch(self._path.stat().st_mode & 0o777, exist_ok=False)
                break
        _replace_file(other, content)
        return other


def _is_earlier(there: bytes, record: nn.Record) -> bool:
    """Tell whether a file holds this game, with no move that is not here too."""
    try:
        other = nn.from_json(there, nn.Record)
    except nn.FormatError:
        return False
    return other == attrs.evolve(record, moves=record.moves[: len(other.moves)])


@contextlib.contextmanager
def _locked_folder(folder: Path, *, waits: bool) -> Iterator[bool]:
    """Keep other games from saving in a folder. Tell whether that could be done."""
    is_locked = False
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            # Some network file systems have no locks, and a save matters more.
            with contextlib.suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                # A game holds it for an instant, but a program may never let go.
                for pause in _SECONDS_BETWEEN_TRIES if waits else (0,):
                    with contextlib.suppress(BlockingIOError):
                        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        is_locked = True
                        break
                    time.sleep(pause)
        yield is_locked


def _remove_drafts(folder: Path, *, is_locked: bool) -> None:
    """Remove what killed processes left. With no lock, a new draft may be in use."""
    for draft in filter(Path.is_file, folder.glob(_DRAFT_NAMES)):
        with contextlib.suppress(OSError):
            age = time.time() - draft.stat().st_mtime
            if not is_locked and age < _SECONDS_A_DRAFT_MAY_LIVE:
                continue
            with draft.open("rb") as stream:
                start = stream.read(len(_START_OF_A_SAVE))
            if _START_OF_A_SAVE.startswith(start):
                draft.unlink()


def _replace_file(path: Path, content: bytes) -> None:
    draft = path.with_name(_DRAFT_PREFIX + secrets.token_hex(4))
    try:
        # A save holds the seed, so a new one is for its owner alone.
        with open(draft, "xb", opener=functools.partial(os.open, mode=0o600)) as stream:
            if path.exists():
                _copy_access(path, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        _put_in_place(draft, path)
        _sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some file systems cannot."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _put_in_place(draft: Path, path: Path) -> None:
    # On Windows, a virus scanner or an indexer may have either file open for a moment.
    for pause in _SECONDS_BETWEEN_TRIES:
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _copy_access(path: Path, draft: Path) -> None:
    """Let those read the draft who can read the save. If that fails, let fewer."""
    old = path.stat()
    mode = stat.S_IMODE(old.st_mode)
    if sys.platform != "win32":
        # Only root may give a file away, but a member may keep its group.
        for owner in old.st_uid, -1:
            with contextlib.suppress(OSError):
                os.chown(draft, owner, old.st_gid)
                break
        if draft.stat().st_gid != old.st_gid or not _copy_acl(path, draft):
            mode &= ~stat.S_IRWXG
    with contextlib.suppress(OSError):  # Some file systems have no modes.
        draft.chmod(mode)


def _copy_acl(path: Path, draft: Path) -> bool:
    """The group's bits only cap an ACL. Without it, they would let the group in."""
    if sys.platform == "linux":
        try:
            if _ACL in os.listxattr(path):
                os.setxattr(draft, _ACL, os.getxattr(path, _ACL))
            elif _ACL in os.listxattr(draft):  # The folder gave it one.
                os.removexattr(draft, _ACL)
        except OSError as error:
            return error.errno == errno.ENOTSUP
    return True
