"""A training run's folder, and the record in it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from .alphabet import Sign
from .errors import InputError

FORMAT = 1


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
    path: str
    label: str
    predicted: str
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
    classes: list[ClassScore]
    confusion: list[list[int]]
    """Rows are true classes, and columns are predictions."""
    mistakes: list[Mistake]
    """The most confident first."""
    skipped: list[str]


class RunRecord(BaseModel):
    """`run.json`."""

    format: int = FORMAT
    status: Literal["running", "finished", "interrupted", "failed"] = "running"
    started: str
    versions: dict[str, str]
    classes: list[Sign]
    accelerator: str
    devices: int
    workers: int
    seconds: float | None = None
    samples_per_second: float | None = None
    data_wait: float | None = None
    """Share of the training time spent waiting for batches."""
    validation: Scores | None = None
    real: Scores | None = None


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
    def checkpoints(self) -> Path:
        return self.path / "checkpoints"

    @property
    def best(self) -> Path:
        return self.checkpoints / "best.ckpt"

    @property
    def metrics(self) -> Path:
        return self.path / "metrics.csv"

    @property
    def samples(self) -> Path:
        return self.path / "samples.png"

    @property
    def report(self) -> Path:
        return self.path / "report.html"

    def require_unused(self) -> None:
        if self.path.exists() and (self.path.is_file() or any(self.path.iterdir())):
            raise InputError(
                f"{self.path} already exists, and a run never overwrites anything. "
                "Choose another --out, or remove it yourself."
            )

    def claim(self, recipe_yaml: str) -> None:
        """Create the run. Of two jobs that race for one folder, the second fails."""
        self.require_unused()
        self.path.mkdir(parents=True, exist_ok=True)
        with self.recipe.open("x", encoding="utf-8") as file:
            file.write(recipe_yaml)

    def save(self, record: RunRecord) -> None:
        partial = self.record.with_suffix(".partial")
        partial.write_text(record.model_dump_json(indent=1), encoding="utf-8")
        partial.replace(self.record)

    def load(self) -> RunRecord:
        return RunRecord.model_validate_json(self.record.read_bytes())
