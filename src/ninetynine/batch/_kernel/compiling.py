"""How the kernel is compiled."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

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
    try:
        return cast(F, _jit(cache=True)(function))
    except RuntimeError:  # numba found no folder that it may write to.
        return cast(F, _jit()(function))
