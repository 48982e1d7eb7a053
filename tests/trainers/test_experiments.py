"""Sweeps on real Ray Tune, each with more trials than there are cores."""

import contextlib
import csv
import json
import time

import numpy as np
import psutil
import pytest
import pytorch_lightning as pl
import torch
from pyarrow import parquet
from pytorch_lightning.loggers import CSVLogger

from glyphstream.cli.options import load_recipe
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.switches import switches
from glyphstream.trainers import scale, search
from glyphstream.trainers.experiments import arms
from glyphstream.trainers.experiments.estimates import estimate, fit_curve, fit_law
from glyphstream.trainers.experiments.lessons import Lesson
from glyphstream.trainers.experiments.tutor import Tutor

SIZES = np.array([1e3, 4e3, 16e3, 64e3, 256e3])


@pytest.fixture(scope="module")
def noisy(easy):
    return easy.override(
        {
            "hand.jitter": 0.12,
            "camera.view.roll": [-40, 40],
            "train.batch_size": 16,
            "train.validation_samples": 300,
        }
    )


def test_a_known_law_is_recovered():
    law = fit_law(SIZES, 0.93 - 12 * SIZES**-0.5)
    assert (law.ceiling, law.exponent) == pytest.approx((0.93, 0.5), abs=0.01)
    assert law.size_for(0.9) == pytest.approx(160_000, rel=0.1)
    assert law.size_for(0.95) == np.inf
    assert fit_law(SIZES, np.linspace(0.2, 0.9, 5)).ceiling <= 1


def test_a_fit_says_when_no_size_is_enough(rng):
    marks = rng.random((5, 3, 2000)) < (0.8 - 10 * SIZES**-0.5)[:, None, None]
    fit = fit_curve(SIZES, marks.astype(float), 0.95)
    assert fit.need_in_words() == "no size reaches it"
    assert fit.ceiling_interval[0] < 0.8 < fit.ceiling_interval[1]
    assert fit.largest_predicted == pytest.approx(fit.largest_measured, abs=0.03)


def test_intervals_hold_the_truth_19_times_in_20(rng):
    held = 0
    for _ in range(300):
        hardness, luck = rng.random(88), rng.normal(0, 0.03, (3, 1))
        found = estimate((hardness < 0.8 + luck).astype(float))
        held += found.low <= 0.8 <= found.high
    assert 0.93 <= held / 300 < 1


def test_sizes_are_compared_at_equal_steps_or_equal_epochs(easy):
    equal_steps = arms.by_size(easy, ["fresh", "1.6K", 320], steps=100, epochs=None)
    assert [(arm.value, arm.lesson.samples, arm.lesson.steps) for arm in equal_steps] == [
        ("320", 320, 100),
        ("1,600", 1600, 100),
        ("fresh", 3200, 100),
    ]
    assert [arm.lesson.steps for arm in arms.by_size(easy, [320, "1e3"], 100, epochs=4)] == [
        40,
        125,
    ]


def test_seeds_keep_the_scribes_that_are_the_classes(easy):
    recipe = easy.override({"scribes": {"count": 4, "label": True}})
    seeds = [
        Tutor(each).recipe_of(Lesson(seed=2, samples=2, steps=1)).seed for each in (easy, recipe)
    ]
    assert seeds == [2, 0]


def test_the_stages_of_an_ablation_are_those_that_are_on(stone):
    found = switches(stone)
    assert {"hand", "light", "material", "damage.chips", "camera.focus"} <= found.keys()
    assert not {"ink", "damage.flaking", "mix", "augment"} & found.keys()
    assert "ink" not in switches(Recipe.load("greek-papyrus"))


def test_a_killed_sweep_goes_on_to_the_table_of_an_unbroken_one(
    noisy, photographs, command, cli, tmp_path
):
    whole = scale(
        noisy, tmp_path / "whole", sizes=[6, 24, 96, "fresh"], seeds=2, steps=40, real=photographs
    )
    assert whole.points[0].synthetic.mean < whole.points[-1].synthetic.mean - 0.05
    assert [point.seen for point in whole.points] == [640] * 4
    assert whole.fits.keys() == {"synthetic", "real"}

    (tmp_path / "noisy.yaml").write_text(noisy.to_yaml())
    words = [
        "scale",
        "noisy.yaml",
        "--out",
        "broken",
        "--seeds",
        "2",
        "--real",
        photographs,
        "--workers",
        "0",
    ]
    first = psutil.Popen([command, *words, "--sizes", "6,24,fresh", "--steps", "40"], cwd=tmp_path)
    while len(list(tmp_path.glob("broken/trials/[!.]*"))) < 2:
        assert first.poll() is None
        time.sleep(0.05)
    for process in [first, *first.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    first.wait()
    kept = {file: file.stat().st_mtime_ns for file in tmp_path.glob("broken/trials/[!.]*")}
    assert len(kept) < 6

    second = cli(*words, "--sizes", "6,24,96,fresh", "--json")
    assert f"{8 - len(kept)} trials" in second.stderr
    assert "will take about" in second.stderr.splitlines()[0]
    assert kept == {file: file.stat().st_mtime_ns for file in kept}
    assert json.loads(second.stdout) == whole.model_dump(mode="json")
    assert (tmp_path / "broken/results.csv").read_bytes() == (
        tmp_path / "whole/results.csv"
    ).read_bytes()
    assert parquet.read_table(tmp_path / "broken/results.parquet")["size"].to_pylist()[::2] == [
        "6",
        "24",
        "96",
        "fresh",
    ]
    with pytest.raises(InputError, match=r"other values for recipe\.seed"):
        scale(noisy.override({"seed": 1}), tmp_path / "whole", real=photographs)


def test_an_ablation_trains_a_users_module_with_its_callbacks_and_logger(
    noisy, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)

    class Linear(pl.LightningModule):
        def __init__(self, recipe, steps):
            super().__init__()
            self.layer = torch.nn.Sequential(
                torch.nn.Flatten(), torch.nn.LayerNorm(3072), torch.nn.Linear(3072, 3)
            )

        def forward(self, images):
            return self.layer(images / 255)

        def training_step(self, batch):
            return torch.nn.functional.cross_entropy(self(batch["image"]), batch["label"])

        def validation_step(self, batch):
            self.log("mine", self.training_step(batch))

        def configure_optimizers(self):
            return torch.optim.Adam(self.parameters(), 1e-3)

    mark = pl.callbacks.LambdaCallback(
        on_train_end=lambda trainer, _: (tmp_path / f"steps-{trainer.global_step}").touch()
    )
    own = {
        "module": Linear,
        "callbacks": [mark],
        "logger": lambda name: CSVLogger("logs", name),
    }
    recipe = noisy.override(
        {"camera.view.roll": [60, 120], "camera.grain.chance": 0.1, "hand.jitter": 0}
    )
    sweep = scale(recipe, tmp_path / "out", by="stage", seeds=1, steps=60, workers=0, **own)
    assert [point.value for point in sweep.points] == ["nothing", "camera.view", "camera.grain"]
    assert sweep.points[1].lost.low > 0.1
    assert (tmp_path / "steps-60").exists()
    assert ["mine" in file.read_text() for file in tmp_path.glob("logs/*/*/metrics.csv")] == [
        True
    ] * 3


def test_a_sweep_of_workers_trains_for_its_seconds(noisy, tmp_path):
    [point] = scale(noisy, tmp_path, by="workers", values=[1], seeds=1, seconds=2).points
    [trial] = [json.loads(file.read_text()) for file in tmp_path.glob("trials/*")]
    assert 2 <= trial["result"]["training_seconds"] < 4
    assert point.distinct == point.seen > 100
    assert 0 <= point.wait < 1
    assert point.synthetic.mean > 0.5


def test_a_search_trains_each_network_once_and_its_winner_can_be_trained(noisy, tmp_path):
    options, news = {"nodes": [2, 3], "population": 3, "budget": 6, "steps": 8, "workers": 0}, []
    found = search(noisy, tmp_path, on_progress=news.append, **options)
    assert [each.generation for each in found.genetic] == [1, 1, 1, 2, 2, 2]
    assert found.random[:3] == found.genetic[:3]
    networks = {str(each.settings) for each in found.genetic + found.random}
    assert len(news) - 1 == len(networks) + 1 == len(list(tmp_path.glob("trials/*")))
    assert search(noisy, tmp_path, on_progress=pytest.fail, **options) == found
    assert len(list(csv.DictReader((tmp_path / "results.csv").open(encoding="utf-8-sig")))) == 12
    winner = load_recipe("greek-stone", None, model=str(tmp_path)).train
    assert winner.model_dump(include=set(found.best.settings)) == found.best.settings


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"sizes": ["4x"]}, "not a size"),
        ({"sizes": ["fresh"], "epochs": 2}, "has no epochs"),
        ({"by": "light.elevaton", "values": [10]}, "Did you mean 'elevation'"),
        ({"by": "light.elevation", "values": [10, 100]}, "outside 5 to 90"),
        ({"by": "script.characters", "values": ["alef,bet"]}, "changes the classes"),
        ({"by": "stages"}, "Give the values"),
        ({"by": "stage", "values": ["chips"]}, "not a stage"),
        ({"target": 95}, "such as 0.9"),
        ({"gpus": 2}, "from 0 to 1 GPU"),
    ],
)
def test_a_wrong_sweep_is_refused_before_anything_is_written(easy, tmp_path, options, words):
    with pytest.raises(InputError, match=words):
        scale(easy, tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_a_folder_of_other_files_is_left_alone(easy, tmp_path):
    (tmp_path / "report.html").write_text("mine")
    with pytest.raises(InputError, match="Choose another --out"):
        search(easy, tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["report.html"]
