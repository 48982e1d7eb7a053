"""Counter-based randomness: each number is a hash of a key and a counter, and nothing has state."""

import numpy as np

from .jit import f32, kernel


@kernel
def derive(key: np.uint64, counter: int) -> np.uint64:
    """A new key for each counter, by the SplitMix64 generator of Steele, Lea and Flood."""
    bits = key + (np.uint64(counter) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@kernel
def uniform(key: np.uint64, counter: int) -> float:
    """In [0, 1)."""
    return f32(np.int32(derive(key, counter) >> np.uint64(40))) * f32(2.0**-24)


@kernel
def signed(key: np.uint64, counter: int) -> float:
    """In [-1, 1)."""
    return uniform(key, counter) * f32(2) - f32(1)


@kernel
def pick(key: np.uint64, counter: int, count: int) -> np.int64:
    """One of 0 to `count` - 1."""
    return np.int64(derive(key, counter) % np.uint64(count))
