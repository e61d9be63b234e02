"""One object for each value, so that comparing and hashing run no Python code."""

import threading
import weakref
from collections.abc import Mapping
from typing import Generic, TypeVar

T = TypeVar("T")


class Interned(Generic[T]):
    """The frozen objects of one class, by their text. Unused ones are let go."""

    def __init__(self) -> None:
        self._by_text: weakref.WeakValueDictionary[str, T] = (
            weakref.WeakValueDictionary()
        )
        # Reentrant, as a finaliser may run at any allocation.
        self._lock = threading.RLock()

    def find(self, text: str) -> T | None:
        return self._by_text.get(text)

    def make(self, cls: type[T], text: str, values: Mapping[str, object]) -> T:
        made = object.__new__(cls)
        for name, value in {**values, "_text": text}.items():
            object.__setattr__(made, name, value)
        with self._lock:
            return self._by_text.setdefault(text, made)
