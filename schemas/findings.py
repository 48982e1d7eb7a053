"""What a study of hands found: `findings.json`."""

from typing import Literal

from pydantic import BaseModel

FORMAT = 1

Verdict = Literal["two hands", "undecided", "no difference found"]


class Vote(BaseModel):
    """Each model votes with the majority of its runs, and the majority of the models wins."""

    runs: dict[str, dict[str, int]]
    """For each model, its runs' votes for each choice."""
    winners: list[str]
    """Several are a tie, and none means that no run could vote."""


class Similarity(BaseModel):
    """Of two classes, for one model: the patches of either that were taken for the other."""

    model: str
    halves: bool
    count: int
    share: float
    """Of the two classes' patches."""
    interval: tuple[float, float]
    """95%, from drawing pieces again."""
    p: float
    """How often pieces with shuffled classes are told apart so well. It is approximate."""


class Difference(BaseModel):
    """Of two classes' habits, as the backbone measures them."""

    distance: float
    """Mahalanobis's, where another photograph of the same scribe is the noise."""
    p: float
    """How often two photographs of one rendered scribe are so far apart."""
    beyond_light: bool
    """Whether that is under 1%, shared among the study's pairs."""
    gap: float
    """The plain distance, in standard deviations among scribes."""
    interval: tuple[float, float]
    habits: dict[str, float]
    """The second class's less the first's, in the same."""


class Pair(BaseModel):
    first: str
    second: str
    verdict: Verdict
    similarities: list[Similarity]
    apart: Vote
    """Whether the networks take under 5% of their patches for the other's."""
    told_apart_by: dict[str, float]
    """`background`, `light` or `scale`, if that alone sorts the pieces, and the share it sorts."""
    difference: Difference | None


class Attribution(BaseModel):
    question: str
    writers: list[str]
    """The control's answer, or without a backbone the vote's. Several are a tie."""
    vote: Vote
    control: dict[str, float] | None
    """Each writer's probability, if it is one of them."""
    unlike_all: bool = False
    """Whether its habits are further from every class's than light explains."""


class Confusion(BaseModel):
    """Summed over a model's converged runs. A row is a true class."""

    model: str
    halves: bool
    classes: list[str]
    matrix: list[list[int]]


class Findings(BaseModel):
    format: int = FORMAT
    classes: list[str]
    pairs: list[Pair]
    nearest: dict[str, Vote]
    """The class that each is most often confused with."""
    attributions: list[Attribution]
    confusions: list[Confusion]
    runs: int
    not_converged: list[str]
