"""A training run's folder, and the record in it."""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from .alphabet import Sign

FORMAT = 1

MOST_PSNR = 100.0
"""That of equal pictures, since JSON has no infinity."""

MEASURES = {
    "top1": ("top-1", "{:.1%}"),
    "iou": ("IoU", "{:.1%}"),
    "psnr": ("PSNR", "{:.1f} dB"),
    "explained": ("variance explained", "{:.1%}"),
}
"""What the tasks log beside their loss, with its name and format for people."""


class ClassScore(BaseModel):
    name: str
    character: str
    count: int
    precision: float | None
    """None where the class was never predicted."""
    recall: float | None
    """None where the class has no pictures."""
    f1: float | None


class Mistake(BaseModel):
    """Labels are characters, as `predict` gives them."""

    path: str
    label: str
    name: str
    predicted_label: str
    predicted_name: str
    confidence: float


class Scores(BaseModel):
    """How well a model read labelled pictures. All figures are fractions."""

    count: int
    top1: float
    top1_interval: tuple[float, float]
    """Wilson's 95% interval."""
    top3: float
    top3_interval: tuple[float, float]
    mean_class_accuracy: float
    """Mean recall, over the classes that have pictures."""
    calibration_error: float | None = None
    """Mean gap between confidence and accuracy, over ten equal ranges of confidence."""
    classes: list[ClassScore]
    confusion: list[list[int]]
    """Rows are true classes, and columns are predictions."""
    mistakes: list[Mistake]
    """The most confident first."""
    skipped: list[str]

    def mean_of(self, measure: str) -> float:
        """`precision`, `recall` or `f1`, over the classes that have pictures."""
        return fmean(getattr(each, measure) or 0 for each in self.classes if each.count)


class ContestScores(BaseModel):
    """The measures of the binarisation contests. F-measures are fractions."""

    f_measure: float
    pseudo_f_measure: float
    psnr: float
    drd: float


class Binarisation(BaseModel):
    """How well a restorer found the ink of pages with known truth, beside Otsu and Sauvola."""

    count: int
    mean: dict[str, ContestScores]
    """Over the pages, for `model`, `otsu` and `sauvola`."""
    pages: dict[str, dict[str, ContestScores]]
    skipped: list[str]


class HabitScores(BaseModel):
    """How well a model measures habits, which are in standard deviations among scribes."""

    explained: dict[str, float]
    """For each habit, the share of its variance that a photograph's patches together explain."""
    within: list[list[float]]
    """Covariance of the measures among the patches of one photograph."""
    between: list[list[float]]
    """The same among photographs of one scribe, which differ in light, clay and camera."""
    same_scribe: list[float]
    """Squared Mahalanobis distances between two such photographs."""


class RunRecord(BaseModel):
    """`run.json`."""

    format: int = FORMAT
    status: Literal["running", "finished", "interrupted", "failed"] = "running"
    started: str
    versions: dict[str, str]
    classes: list[Sign]
    accelerator: str
    devices: int
    """On each node."""
    nodes: int | None = None
    """None unless the run is under Ray Train."""
    workers: int | None
    """None where a served pool may have rendered."""
    seconds: float = 0
    samples_per_second: float | None = None
    data_wait: float | None = None
    """Share of the training time spent waiting for batches."""
    epochs: int | None = None
    """Fewer than the recipe's, if it stopped early."""
    validation: Scores | None = None
    real: Scores | None = None
    validation_iou: float | None = None
    """In place of `validation`, for a model that segments."""
    validation_psnr: float | None = None
    """The same for a restorer, in dB from the clean page."""
    test: Scores | None = None
    """On the scans that were kept from both training and validation."""
    split_by: str | None = None
    """How scans were shared out: by `page`, by `region`, or by `nothing`."""
    binarised: Binarisation | None = None
    """In place of `real`, for a restorer."""
    habits: HabitScores | None = None
    """In place of `validation`, for a model that measures habits."""

    @property
    def validation_title(self) -> str:
        return "Validation" if self.split_by else "Synthetic validation"

    @property
    def validation_figure(self) -> tuple[str, str] | None:
        """Its name and its value in words, for a model that gives pictures."""
        for measure, value in (("iou", self.validation_iou), ("psnr", self.validation_psnr)):
            if value is not None:
                name, form = MEASURES[measure]
                return name, form.format(value)
        return None

    @property
    def split_note(self) -> str:
        return {
            "page": "Training, validation and the test have different pages.",
            "region": "A class has too few pages to split by page, so each page was split into "
            "three bands that share no pixel. They share paper and light, which flatters a model.",
            "nothing": "No scans were held out, so validation is on the training pages.",
        }.get(self.split_by or "", "")


class Adaptation(BaseModel):
    """`adaptation.json`. The scores are cross-validated, and None where that was left out."""

    format: int = FORMAT
    source: str
    """The run that was adapted."""
    photographs: list[str]
    skipped: list[str]
    steps: int
    folds: int = 0
    split_by: str | None
    """`group` or `picture`."""
    adapted: Scores | None = None
    synthetic_only: Scores | None = None
    real_only: Scores | None = None
    """The same network, from where the run started, trained on the photographs alone."""


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @property
    def recipe(self) -> Path:
        return self.path / "recipe.yaml"

    @property
    def record(self) -> Path:
        return self.path / "run.json"

    @property
    def adaptation(self) -> Path:
        return self.path / "adaptation.json"

    @property
    def checkpoints(self) -> Path:
        return self.path / "checkpoints"

    @property
    def best(self) -> Path:
        return self.checkpoints / "best.ckpt"

    @property
    def last(self) -> Path:
        return self.checkpoints / "last.ckpt"

    @property
    def metrics(self) -> Path:
        return self.path / "metrics.csv"

    @property
    def samples(self) -> Path:
        return self.path / "samples.png"

    @property
    def report(self) -> Path:
        return self.path / "report.html"

    def load(self) -> RunRecord:
        return RunRecord.model_validate_json(self.record.read_bytes())
