"""The paper's arithmetic: similarity from confusion matrices, and the two-step majority vote."""

from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np

from glyphstream.schemas.findings import Vote


def similarity(confusion: np.ndarray, first: int, second: int) -> int:
    return int(confusion[first, second] + confusion[second, first])


def join_halves(values: np.ndarray, axes: Iterable[int] = (0, 1)) -> np.ndarray:
    """Add up classes 2c and 2c + 1, which gives the paper's paired blocks."""
    for axis in axes:
        values = np.add.reduceat(values, np.arange(0, values.shape[axis], 2), axis)
    return values


def leaders(tally: Mapping[str, float]) -> list[str]:
    most = max(tally.values(), default=0)
    return [choice for choice, count in tally.items() if count == most and most]


def two_step_vote(runs: Mapping[str, Mapping[str, int]]) -> Vote:
    """`runs` has each model's votes. A model whose runs tie abstains, unless all do."""
    opinions = [leaders(tally) for tally in runs.values()]
    decided = [each for each in opinions if len(each) == 1] or opinions
    winners = leaders(Counter(choice for each in decided for choice in each))
    return Vote(runs={model: dict(tally) for model, tally in runs.items()}, winners=sorted(winners))


def vote_on(choices: Iterable[tuple[str, list[str]]]) -> Vote:
    """From each run's model and its favourites. A run with several abstains."""
    runs: dict[str, Counter[str]] = {}
    for model, favourites in choices:
        runs.setdefault(model, Counter()).update(favourites if len(favourites) == 1 else [])
    return two_step_vote(runs)
