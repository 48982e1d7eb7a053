"""From the runs and the control to findings."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy import stats

from glyphstream.schemas.findings import (
    Attribution,
    Confusion,
    Difference,
    Findings,
    Pair,
    Similarity,
    Verdict,
    Vote,
)

from .control import Control
from .fine_tuning import Outcome, Setting
from .lighting import clues, told_apart_by
from .pieces import Material
from .votes import join_halves, leaders, similarity, vote_on

APART, CONFUSED = "apart", "confused"

_APART_BELOW = 0.05  # of two classes' patches
_SEPARATED = 0.05  # the p of a model that tells two classes apart
_RESAMPLES = 2000


class Run(NamedTuple):
    setting: Setting
    outcome: Outcome

    def by_class(self, values: object) -> np.ndarray:
        """With the halves in its last axis joined."""
        values = np.array(values)
        return join_halves(values, [values.ndim - 1]) if self.setting.halves else values


def weigh(material: Material, runs: list[Run], control: Control | None) -> Findings:
    voters = [run for run in runs if run.outcome.converged]
    groups: dict[tuple[str, bool], list[Run]] = {}
    for run in voters:
        groups.setdefault((run.setting.model, run.setting.halves), []).append(run)
    names, labels = material.names, material.labels
    matrices = [
        (run.setting.model, _confusion(run.by_class(run.outcome.counts), labels)) for run in voters
    ]
    seen = [list(map(clues, own)) for own in material.classes]

    def pair(a: int, b: int) -> Pair:
        similarities = [_similarity(own, labels, a, b) for own in groups.values()]
        ways, difference = (
            told_apart_by(seen[a], seen[b]),
            control.difference(a, b) if control else None,
        )
        apart = vote_on((model, [_apart(matrix, a, b)]) for model, matrix in matrices)
        return Pair(
            first=names[a],
            second=names[b],
            verdict=_verdict(similarities, apart, bool(ways), difference),
            similarities=similarities,
            apart=apart,
            told_apart_by=ways,
            difference=difference,
        )

    def nearest(a: int) -> Vote:
        others = [b for b in range(len(names)) if b != a]
        return vote_on(
            (model, leaders({names[b]: similarity(matrix, a, b) for b in others}))
            for model, matrix in matrices
        )

    return Findings(
        classes=names,
        pairs=[pair(a, b) for a, b in combinations(range(len(names)), 2)],
        nearest={name: nearest(a) for a, name in enumerate(names)},
        attributions=[
            _attribute(material, voters, control, q) for q in range(len(material.questions))
        ],
        confusions=[_summed(material, own) for own in groups.values()],
        runs=len(runs),
        not_converged=[str(run.setting) for run in runs if not run.outcome.converged],
    )


def _verdict(
    similarities: list[Similarity], apart: Vote, lit: bool, difference: Difference | None
) -> Verdict:
    separated = 2 * sum(each.p < _SEPARATED for each in similarities) > len(similarities)
    seldom_confused = apart.winners == [APART]
    if difference.beyond_light if difference else separated and seldom_confused and not lit:
        return "two hands"
    return "undecided" if separated or seldom_confused or lit else "no difference found"


def _confusion(counts: np.ndarray, labels: np.ndarray) -> np.ndarray:
    return np.eye(counts.shape[1], dtype=int)[labels].T @ counts


def _apart(matrix: np.ndarray, a: int, b: int) -> str:
    return APART if similarity(matrix, a, b) < _APART_BELOW * matrix[[a, b]].sum() else CONFUSED


def _summed(material: Material, runs: list[Run]) -> Confusion:
    setting, counts = runs[0].setting, np.sum([run.outcome.counts for run in runs], 0)
    labels = material.halved_labels() if setting.halves else material.labels
    names = [f"{name}{half}" for name in material.names for half in (" a", " b")]
    return Confusion(
        model=setting.model,
        halves=setting.halves,
        classes=names if setting.halves else material.names,
        matrix=_confusion(counts, labels).tolist(),
    )


def _similarity(runs: list[Run], labels: np.ndarray, a: int, b: int) -> Similarity:
    """Patches of one piece overlap, so pieces are what is drawn again and shuffled."""
    counts = np.sum([run.by_class(run.outcome.counts) for run in runs], 0)
    first, second = (counts[(labels == label) & counts.any(1)] for label in (a, b))
    random = np.random.default_rng(0)
    drawn = [
        own[random.integers(len(own), size=(_RESAMPLES, len(own)))].sum(1)
        for own in (first, second)
    ]
    shares = (drawn[0][:, b] + drawn[1][:, a]) / (drawn[0].sum(1) + drawn[1].sum(1))
    leanings = [(own[:, a] - own[:, b]) / own.sum(1) for own in (first, second)]
    count, p = int(first[:, b].sum() + second[:, a].sum()), 1.0
    if min(len(first), len(second)) > 1:
        p = stats.permutation_test(
            leanings,
            lambda x, y, axis: x.mean(axis) - y.mean(axis),
            n_resamples=_RESAMPLES,
            alternative="greater",
            rng=random,
        ).pvalue
    return Similarity(
        model=runs[0].setting.model,
        halves=runs[0].setting.halves,
        count=count,
        share=count / (first.sum() + second.sum()),
        interval=tuple(np.quantile(shares, [0.025, 0.975])),
        p=p,
    )


def _attribute(material: Material, runs: list[Run], control: Control | None, q: int) -> Attribution:
    def favourites(run: Run) -> list[str]:
        tops = np.concatenate(run.outcome.scores[q]).argmax(1) // (1 + run.setting.halves)
        writers, counts = np.unique(np.take(material.writers, tops), return_counts=True)
        return leaders(dict(zip(writers.tolist(), counts, strict=True)))

    vote = vote_on((run.setting.model, favourites(run)) for run in runs)
    shares, unlike_all = control.attribute(q) if control else (None, False)
    return Attribution(
        question=material.study.questions[q].name,
        writers=leaders(shares) if shares else vote.winners,
        vote=vote,
        control=shares,
        unlike_all=unlike_all,
    )
