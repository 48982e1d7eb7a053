"""Small float32 functions that vectorise inside a loop over pixels."""

import math

from .jit import f32, kernel


@kernel
def ramp(value: float) -> float:
    """Clamp to [0, 1]."""
    return min(max(value, f32(0)), f32(1))


@kernel
def smoothstep(value: float) -> float:
    """Rise from 0 at 0 to 1 at 1, level at both ends."""
    value = ramp(value)
    return value * value * (f32(3) - f32(2) * value)


@kernel
def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


@kernel
def larger(first: float, second: float) -> float:
    """For `a[i] = max(a[i], b)`, which compiles to a masked store that AMD's cores run slowly."""
    return f32(0.5) * (first + second + abs(first - second))


@kernel
def level_for(area: float) -> float:
    """The level that standard normal noise exceeds over about `area` of a picture."""
    area = min(max(area, 1e-6), 1 - 1e-6)
    odds = math.log((1 - area) / area)
    return f32(odds / (1.6 + 0.06 * abs(odds)))
