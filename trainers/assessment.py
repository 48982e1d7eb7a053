"""Scoring a finished run on samples that it hasn't seen, and writing its report."""

import numpy as np
import pyarrow as pa
import torch

from glyphstream.generators import Generator
from glyphstream.generators.inputs import read_inputs
from glyphstream.generators.sources.photographs import middle_of
from glyphstream.generators.sources.scans import ScannedPages
from glyphstream.schemas import VALIDATION_START, Recipe, to_numpy
from glyphstream.schemas.batch import MAX_BATCH_BYTES, TEST_START
from glyphstream.schemas.run import RunFolder, RunRecord, Scores
from glyphstream.services.labelled import Labelled
from glyphstream.services.quality import psnr

from .datamodule import default_validation_samples
from .habit_scores import score_habits
from .predictor import Predictor
from .report import Part, write_report
from .restorer import Restorer
from .scoring import score
from .tasks import TASKS, overlap

_SHOWN = 128  # pixels of a restored page


def assess(recipe: Recipe, run: RunFolder, record: RunRecord, photographs: Labelled | None) -> None:
    """Fills in the record's scores."""
    predictor, parts, strips = Predictor(run.path), list[Part](), []

    def scored(title: str, truth: Labelled, probabilities: np.ndarray) -> Scores:
        parts.append(Part(title, score(probabilities, truth, record.classes), truth))
        return parts[-1].scores

    def classified(title: str, batch: pa.RecordBatch) -> Scores:
        images, names = to_numpy(batch["image"]), [f"sample {n}" for n in range(len(batch))]
        truth = Labelled(names, images, to_numpy(batch["label"]))
        return scored(title, truth, predictor.probabilities(images))

    if isinstance(pages := read_inputs(recipe).parts[0].subject, ScannedPages):
        record.split_by = pages.split_by
    if photographs:
        found = predictor.read(photographs.names, photographs.images)
        record.real = scored("Real photographs", photographs, found)
    batch = _held_out(recipe, VALIDATION_START)
    images = to_numpy(batch["image"])
    if recipe.train.task == "habits":
        record.habits = score_habits(recipe, predictor.network)
    elif recipe.train.task == "restore":
        clean, restored = to_numpy(batch["clean"]), list(map(Restorer(run.path), images))
        record.validation_psnr = float(np.mean(list(map(psnr, restored, clean))))
        triples = zip(images, clean, restored, strict=True)
        strips = [tuple(middle_of(each, _SHOWN) for each in triple) for triple in triples]
    elif recipe.train.task == "segment":
        found, truth = predictor.probabilities(images) > 0.5, to_numpy(batch["mask"]) > 0
        record.validation_iou = float(overlap(torch.tensor(found), torch.tensor(truth)).mean())
        strips = list(zip(images, *(each * np.uint8(255) for each in (truth, found)), strict=True))
    else:
        if record.split_by not in (None, "nothing"):
            record.test = classified("Test", _held_out(recipe, TEST_START))
        record.validation = classified(record.validation_title, batch)
    write_report(run.report, run.path.resolve().name, parts, run, record, strips)


def _held_out(recipe: Recipe, start: int) -> pa.RecordBatch:
    """As many samples as validation has, or as one batch holds."""
    settings = recipe.train
    count = settings.validation_samples or default_validation_samples(recipe, settings.samples)
    recipe = recipe.override({"outputs": TASKS[settings.task].outputs})
    count = min(count, MAX_BATCH_BYTES // recipe.sample_bytes)
    return Generator(recipe).render(range(start, start + count))
