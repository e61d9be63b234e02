"""How the kernel is compiled, and kept on disk."""

import contextlib
import functools
import hashlib
import importlib.resources
import pickle
import sys
from collections.abc import Callable, Iterator
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import caching, event, registry

F = TypeVar("F", bound=Callable[..., object])

# No step divides by zero, and checking for it costs time.
_jit: Any = functools.partial(numba.njit, error_model="numpy")
_inner_jit = functools.partial(_jit, no_cpython_wrapper=True, no_cfunc_wrapper=True)


def step(function: F) -> F:
    """Compile a function that the kernel calls, and that makes no array."""
    # Without numba's runtime, no references are counted at each use of an array.
    return cast(F, _inner_jit(_nrt=False, forceinline=True)(function))


def large_step(function: F) -> F:
    """Compile a function that the kernel calls, and that is not worth inlining."""
    return cast(F, _inner_jit(_nrt=True)(function))


def entry(function: F) -> F:
    """Compile a function that Python calls, and keep the result on disk."""
    # numba names its files after this. By itself it would miss a change to any
    # source file but the function's own, and two CPUs would race for one index.
    function.__qualname__ += f".{_source_digest()}.{_machine_digest()}"
    compiled = _jit(nogil=True)(function)
    with contextlib.suppress(RuntimeError, OSError):  # No folder can be written to.
        compiled._cache = _Cache(function)  # type: ignore[no-untyped-call]
        compiled._cache._cache_file.__class__ = _CheckedFiles
    return cast(F, compiled)


@contextlib.contextmanager
def on_compiling(announce: Callable[[], object]) -> Iterator[None]:
    """Call a function once if the kernel has to be compiled, before the wait."""
    once = functools.cache(announce)

    class Listener(event.Listener):
        def on_start(self, _: object) -> None:
            once()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield


class _Cache(caching.FunctionCache):
    """numba's cache, but a fault on the disk costs only the time to compile."""

    def load_overload(self, *arguments: object) -> object:
        try:
            return super().load_overload(*arguments)  # type: ignore[no-untyped-call]
        except Exception:  # A damaged pickle can raise anything.
            return None

    def save_overload(self, *arguments: object) -> None:
        name = self._py_func.__name__
        with contextlib.suppress(Exception):
            # Our own files did not load: they are damaged, or from other source.
            # What other machines made of this source stays.
            for file in Path(self.cache_path).glob(f"entries.{name}[.-]*.nb[ic]"):
                is_our_index = _machine_digest() in file.name and file.suffix == ".nbi"
                if is_our_index or _source_digest() not in file.name:
                    file.unlink()
            super().save_overload(*arguments)  # type: ignore[no-untyped-call]


class _CheckedFiles(caching.IndexDataCacheFile):
    """Damaged machine code can still unpickle, and then crash the process."""

    def _save_data(self, name: str, data: object) -> None:
        content = self._dump(data)  # type: ignore[no-untyped-call]
        checked = hashlib.sha256(content).digest(), content
        super()._save_data(name, checked)  # type: ignore[no-untyped-call]

    def _load_data(self, name: str) -> object:
        digest, content = super()._load_data(name)  # type: ignore[no-untyped-call]
        is_whole = hashlib.sha256(content).digest() == digest
        return pickle.loads(content) if is_whole else None


@functools.cache
def _machine_digest() -> str:
    """Hash what compiled code depends on besides the source."""
    codegen = registry.cpu_target.target_context.codegen()
    machine = sys.version, sys.implementation.cache_tag, codegen.magic_tuple()
    libraries = numba.__version__, np.__version__
    return hashlib.sha256(repr((machine, libraries)).encode()).hexdigest()[:16]


@functools.cache
def _source_digest() -> str:
    """Hash the whole library, as the kernel takes code and limits from all over it."""
    digest = hashlib.sha256()
    for source in _sources(importlib.resources.files("ninetynine")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _sources(folder: Traversable) -> Iterator[Traversable]:
    for item in sorted(folder.iterdir(), key=lambda item: item.name):
        if item.is_dir() and item.name != "__pycache__":
            yield from _sources(item)
        elif item.name.endswith((".py", ".pyc")):
            yield item
