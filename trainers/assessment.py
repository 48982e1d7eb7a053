"""Scoring a finished run on samples that it hasn't seen, and writing its report."""

import numpy as np
import pyarrow as pa
import torch

from glyphstream.generators.inputs import read_inputs
from glyphstream.generators.sources.photographs import middle_of
from glyphstream.generators.sources.scans import ScannedPages
from glyphstream.schemas import Recipe, to_numpy
from glyphstream.schemas.batch import TEST_START
from glyphstream.schemas.run import RunFolder, RunRecord, Scores
from glyphstream.services.labelled import Labelled
from glyphstream.services.quality import psnr

from .habit_scores import score_habits
from .held_out import render_held_out, validation_samples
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
    outputs, count = TASKS[recipe.train.task].outputs, validation_samples(recipe)
    batch = render_held_out(recipe, outputs, count)
    images = to_numpy(batch["image"])
    if recipe.train.task == "habits":
        record.habits = score_habits(recipe, predictor.network)
    elif recipe.train.task == "restore":
        clean, restored = to_numpy(batch["clean"]), list(map(Restorer(predictor.saved), images))
        record.validation_psnr = float(np.mean(list(map(psnr, restored, clean))))
        triples = zip(images, clean, restored, strict=True)
        strips = [tuple(middle_of(each, _SHOWN) for each in triple) for triple in triples]
    elif recipe.train.task == "segment":
        found, truth = predictor.probabilities(images) > 0.5, to_numpy(batch["mask"]) > 0
        record.validation_iou = float(overlap(torch.tensor(found), torch.tensor(truth)).mean())
        strips = list(zip(images, *(each * np.uint8(255) for each in (truth, found)), strict=True))
    else:
        if record.split_by not in (None, "nothing"):
            record.test = classified("Test", render_held_out(recipe, outputs, count, TEST_START))
        record.validation = classified(record.validation_title, batch)
    write_report(run.report, run.path.resolve().name, parts, run, record, strips)
