"""How every kernel is compiled and cached."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numba
import numpy as np
from numba.extending import is_jitted
from platformdirs import user_cache_path

f32: Any = np.float32
"""A bare 0.5 is float64 to numba and halves a loop's speed, so inner loops write f32(0.5)."""

# No reassociation and no approximate maths: they would let a pixel depend on how code was inlined.
_FAST_MATH = {"nnan", "ninf", "nsz", "contract"}
_CONFIG: Any = numba.config


def _cache_folder() -> str:
    """numba notices a change to a kernel's own file, but not to the shared ones that it calls."""
    shared = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    root = Path(_CONFIG.CACHE_DIR or user_cache_path("glyphstream"))
    return str(root / f"kernels-{zlib.crc32(shared):08x}-{int(bool(_CONFIG.BOUNDSCHECK))}")


_CACHE = _cache_folder()


def is_cached() -> bool:
    return any(Path(_CACHE).glob("*/*.nbi"))


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile on first use. The cache is the user's, so a read-only install is as fast."""
    previous, _CONFIG.CACHE_DIR = _CONFIG.CACHE_DIR, _CACHE
    try:
        return numba.njit(
            function, cache=True, fastmath=_FAST_MATH, error_model="numpy", nogil=True
        )
    finally:
        _CONFIG.CACHE_DIR = previous


def with_fixed_types(function: Callable[..., None]) -> Callable[..., None]:
    """For a caller whose arguments always have the types of its first call. numba would work those
    out each time, which for a canvas takes as long as a light stage. Other callables pass through.
    """
    if not is_jitted(function):
        return function
    entry: Callable[..., None] | None = None

    def call(*arguments: Any) -> None:
        nonlocal entry
        entry = entry or cast(Any, function).compile(tuple(map(numba.typeof, arguments)))
        entry(*arguments)

    return call
