"""The genetic algorithm, and the random search that it is compared with.

Both are replayed from their seed and the fitnesses known so far, so they keep no state to save.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np

from .genomes import Genome

_TRIES = 200  # at a new genome, before the space counts as used up


@dataclass(frozen=True)
class Evolution:
    bits: int
    population: int
    budget: int
    seed: int
    target: float | None = None
    identity: Callable[[Genome], Hashable] = tuple
    """Genomes that decode alike have the same, and only one of them is tried."""

    def generations(self, fitness: Callable[[Genome], float | None]) -> list[list[Genome]]:
        """Up to the first with a genome whose fitness isn't known yet."""
        random, seen = np.random.default_rng([self.seed, 1]), set[Hashable]()
        generations = [self.at_random(min(self.population, self.budget))]
        scores: dict[Genome, float] = {}
        while True:
            for genome in generations[-1]:
                if (score := fitness(genome)) is None:
                    return generations
                scores[genome] = score
                seen.add(self.identity(genome))
            if self.target is not None and max(scores.values()) >= self.target:
                return generations
            survivors = sorted(scores, key=scores.__getitem__)[-max(self.population // 2, 2) :]
            children = self._new(partial(self._breed, np.array(survivors), random), seen)
            if not (
                young := list(islice(children, min(self.population, self.budget - len(scores))))
            ):
                return generations
            generations.append(young)

    def at_random(self, count: int) -> list[Genome]:
        """Each bit by a coin's toss."""
        random = np.random.default_rng([self.seed, 0])
        return list(islice(self._new(lambda _: random.integers(2, size=self.bits), set()), count))

    def _breed(self, survivors: np.ndarray, random: np.random.Generator, failed: int) -> np.ndarray:
        """Parents are chosen by rank. Mutation grows while only known children come of them."""
        ranks = np.arange(1, len(survivors) + 1)
        first, second = random.choice(survivors, 2, replace=len(ranks) < 2, p=ranks / ranks.sum())
        child = np.where(random.random(self.bits) < 0.5, first, second)
        return child ^ (random.random(self.bits) < min((1 + failed / 10) / self.bits, 0.5))

    def _new(self, make: Callable[[int], np.ndarray], seen: set[Hashable]) -> Iterator[Genome]:
        failed = 0
        while failed < _TRIES:
            genome = tuple(make(failed).tolist())
            failed = failed + 1 if self.identity(genome) in seen else 0
            if not failed:
                seen.add(self.identity(genome))
                yield genome
