"""Replacing a file in one step, so that no crash can leave half of one."""

import contextlib
import os
import secrets
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

_DRAFT_PREFIX = ".ninetynine-"
_DRAFT_NAMES = _DRAFT_PREFIX + "[a-z0-9_]" * 8
_START_OF_A_SAVE = b'{"version":'


@contextlib.contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Keep other games from saving in a folder, where the platform can."""
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            # Some network file systems have no locks, and a save matters more.
            with contextlib.suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def remove_drafts(folder: Path) -> None:
    """Remove what killed processes left. No live one has a draft under the lock."""
    for draft in filter(Path.is_file, folder.glob(_DRAFT_NAMES)):
        with contextlib.suppress(OSError):
            with draft.open("rb") as stream:
                start = stream.read(len(_START_OF_A_SAVE))
            if _START_OF_A_SAVE.startswith(start):
                draft.unlink()


def replace_file(path: Path, content: bytes) -> None:
    draft = path.with_name(_DRAFT_PREFIX + secrets.token_hex(4))
    try:
        with draft.open("xb") as stream:
            if path.exists():
                _copy_access(path.stat(), draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy_access(old: os.stat_result, draft: Path) -> None:
    if sys.platform != "win32":
        # Only root may give a file away, but a member may keep its group.
        for owner in old.st_uid, -1:
            with contextlib.suppress(OSError):
                os.chown(draft, owner, old.st_gid)
                break
    with contextlib.suppress(OSError):  # Some file systems have no modes.
        draft.chmod(stat.S_IMODE(old.st_mode))
