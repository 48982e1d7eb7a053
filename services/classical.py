"""The classical filters, as restorers of pages."""

from dataclasses import dataclass

import numpy as np
from scipy.fft import set_workers

from glyphstream.generators.deconvolution import METHODS, filtered
from glyphstream.schemas import InputError
from glyphstream.schemas.errors import suggest


@dataclass(frozen=True)
class Filter:
    """`blur` and `noise` are as in a recipe's `degradation`. Left out, they are estimated."""

    method: str
    blur: float | None = None
    noise: float | None = None

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise InputError(f"'{self.method}' is not a method. {suggest(self.method, METHODS)}")
        for name, value, usual in (("blur", self.blur, 0.004), ("noise", self.noise, 0.002)):
            if value is not None and not 0 <= value <= 0.1:
                raise InputError(
                    f"{name} is {value}; give a number from 0 to 0.1, such as {usual}."
                )

    @property
    def name(self) -> str:
        blur, noise = ("estimated" if each is None else each for each in (self.blur, self.noise))
        return f"the {self.method} filter, blur {blur}, noise {noise}"

    def __call__(self, pixels: np.ndarray) -> np.ndarray:
        with set_workers(-1):
            return filtered(pixels, self.method, self.blur, self.noise)
