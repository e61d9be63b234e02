"""Giving classes their public address."""

from collections.abc import Mapping
from typing import Any


def publish(namespace: Mapping[str, Any]) -> None:
    """Make tracebacks and pickles name a public module, so private ones can move."""
    for name in namespace["__all__"]:
        if isinstance(namespace.get(name), type):
            namespace[name].__module__ = namespace["__name__"]
