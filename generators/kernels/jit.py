"""How every kernel is compiled and cached."""

import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Self, cast

import numba
import numpy as np
from numba.core import caching
from numba.extending import is_jitted
from platformdirs import user_cache_path

f32: Any = np.float32
"""A bare 0.5 is float64 to numba and halves a loop's speed, so inner loops write f32(0.5)."""

# No reassociation, fused multiply-add or approximate maths. They would let a pixel depend on how
# code was inlined, which differs between a kernel that is compiled and one read from the cache.
_FAST_MATH = {"nnan", "ninf", "nsz"}
_CONFIG: Any = numba.config


def _cache_folder() -> Path:
    """numba notices a change to a kernel's own file, but not to the shared ones that it calls, nor
    to its own settings."""
    shared = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    settings = f"{int(bool(_CONFIG.BOUNDSCHECK))}{_CONFIG.OPT:d}"
    root = Path(_CONFIG.CACHE_DIR or user_cache_path("glyphstream"))
    return root / f"kernels-{zlib.crc32(shared):08x}-{settings}"


_CACHE = _cache_folder()


def is_cached() -> bool:
    return any(_CACHE.glob("*/*.nbi"))


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile on first use. The cache is the user's, so a read-only install is as fast."""
    compiled = cast(Any, numba).njit(
        function, fastmath=_FAST_MATH, error_model="numpy", nogil=True, no_cfunc_wrapper=True
    )
    compiled._cache = _Cache(function)
    return compiled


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


class _Locator(caching.UserProvidedCacheLocator):
    """numba's own passes over a folder that it cannot write to, however much is in it."""

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> Self:
        return cls(function, file)

    def get_cache_path(self) -> str:
        return str(_CACHE / self.get_suitable_cache_subpath(self._py_file))

    def get_disambiguator(self) -> str:
        """Or a save that is cut short would leave a new index that leads to the old code."""
        return f"{self._lineno}-{zlib.crc32(Path(self._py_file).read_bytes()):08x}"


class _Storage(caching.CompileResultCacheImpl):
    _locator_classes: Any = (_Locator,)


class _Cache(caching.FunctionCache):
    """A disk that is full or read-only costs time, and nothing else."""

    _impl_class: Any = _Storage

    def load_overload(self, *key: Any) -> Any:
        with suppress(OSError):
            return super().load_overload(*key)
        return None

    def save_overload(self, *entry: Any) -> None:
        try:
            super().save_overload(*entry)
        except OSError as error:
            _tell_once(
                f"Compiled kernels cannot be kept in {_CACHE.parent} ({error.strerror}), so each "
                "process compiles its own. Set NUMBA_CACHE_DIR to another folder."
            )


@cache
def _tell_once(news: str) -> None:
    print(news, file=sys.stderr)
