"""Which indices each rank reads at each step. Nothing here grows with the dataset."""

import math
from dataclasses import dataclass

import numpy as np

from glyphstream.generators.draws import derive_key
from glyphstream.schemas import VALIDATION_START, InputError
from glyphstream.schemas.batch import MAX_SAMPLES
from glyphstream.schemas.errors import require_count

_ROUNDS = 8


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A position counts the samples that all ranks together have read, over all epochs."""

    samples: int
    batch_size: int
    rank: int = 0
    world_size: int = 1
    seed: int = 0
    shuffle: bool = True
    validation: bool = False
    """Read indices that training never reaches, in order."""

    def __post_init__(self) -> None:
        require_count("samples", self.samples, 1, MAX_SAMPLES)
        require_count("batch_size", self.batch_size, 1, 2**20)
        require_count("world_size", self.world_size, 1, 2**20)
        require_count("rank", self.rank, 0, self.world_size - 1)
        if self.samples < self.world_size:
            raise InputError(
                f"{self.samples} samples cannot give each of {self.world_size} ranks one. "
                f"Ask for {self.world_size} or more."
            )

    @property
    def steps(self) -> int:
        """In a whole epoch, the same on every rank."""
        return self.steps_left(0)

    def steps_left(self, position: int) -> int:
        """In the epoch that `position` is in."""
        left = self.epoch_end(position) - position
        whole, rest = divmod(left, self.batch_size * self.world_size)
        return max(1, whole + (rest >= self._least_step))

    def epoch_end(self, position: int) -> int:
        return (position // self.samples + 1) * self.samples

    def step_end(self, position: int) -> int:
        end, epoch_end = position + self.batch_size * self.world_size, self.epoch_end(position)
        return epoch_end if epoch_end - end < self._least_step else end

    def indices(self, positions: list[int]) -> list[np.ndarray]:
        """This rank's indices for the steps that start at `positions`, all in one epoch."""
        shares = []
        for position in positions:
            start, count = position % self.samples, self.step_end(position) - position
            low, high = (count * rank // self.world_size for rank in (self.rank, self.rank + 1))
            shares.append(np.arange(start + low, start + high))
        if self.validation or not self.shuffle:
            return [VALIDATION_START * self.validation + share for share in shares]
        order = f"order/{positions[0] // self.samples}"
        shuffled = permute(np.concatenate(shares), self.samples, f"{self.seed}/{order}")
        return np.split(shuffled, np.cumsum([len(share) for share in shares[:-1]], dtype=int))

    @property
    def _least_step(self) -> int:
        """A smaller remainder joins the step before: batch norm needs two samples on each rank."""
        return min(2, self.batch_size) * self.world_size


def permute(places: np.ndarray, count: int, key: str) -> np.ndarray:
    """What a keyed shuffle of range(count) holds at `places`.

    A Feistel network shuffles the smallest square that holds `count`. A value that lands beyond
    `count` goes through again until it is back in range.
    """
    side = np.uint64(math.isqrt(count - 1) + 1)
    round_keys = [derive_key(key, str(number)) for number in range(_ROUNDS)]
    values, outside = places.astype(np.uint64), np.ones(len(places), bool)
    while outside.any():
        left, right = np.divmod(values[outside], side)
        for round_key in round_keys:
            mixed = (right + round_key) * np.uint64(0x9E3779B97F4A7C15)
            mixed = (mixed ^ (mixed >> np.uint64(32))) * round_key >> np.uint64(24)
            left, right = right, (left + mixed) % side
        values[outside] = left * side + right
        outside = values >= count
    return values.astype(np.int64)
