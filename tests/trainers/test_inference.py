import os
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
import torch
from scipy.stats import binomtest

from glyphstream.schemas import InputError, Recipe
from glyphstream.services.labelled import Labelled
from glyphstream.trainers import evaluate, predict
from glyphstream.trainers.scoring import score, wilson_interval


@pytest.mark.parametrize(("right", "count"), [(0, 5), (75, 88), (12, 12)])
def test_the_interval_is_wilsons(right, count):
    expected = binomtest(right, count).proportion_ci(method="wilson")
    assert wilson_interval(right, count) == pytest.approx(tuple(expected), abs=1e-6)


def test_scores_of_a_worked_case():
    probabilities = np.array(
        [
            [0.7, 0.1, 0.1, 0.1],
            [0.7, 0.1, 0.1, 0.1],
            [0.3, 0.5, 0.1, 0.1],
            [0.8, 0.0, 0.1, 0.1],
            [0.1, 0.7, 0.1, 0.1],
        ]
    )
    truth = Labelled(list("abcde"), np.zeros(5), np.array([0, 0, 0, 1, 1]))
    scores = score(probabilities, truth, Recipe().script.letters()[:4])
    assert (scores.top1, scores.top3) == (0.6, 0.8)
    assert scores.mean_class_accuracy == pytest.approx((2 / 3 + 1 / 2) / 2)
    assert scores.confusion[:2] == [[2, 1, 0, 0], [1, 1, 0, 0]]
    figures = [(each.precision, each.recall, each.f1) for each in scores.classes]
    assert figures[1:3] == [(0.5, 0.5, 0.5), (None, None, None)]
    assert [mistake.path for mistake in scores.mistakes] == ["d", "c"]


def test_predict_keeps_the_order_given_and_opens_folders(run, photographs):
    found = predict(run, [photographs / "Shin/2.png", photographs / "Alef"])
    assert [each.label for each in found] == ["𐤔"] + ["𐤀"] * 4
    assert found[0].path == str(photographs / "Shin/2.png")
    assert sum(guess.confidence for guess in found[0].top3) == pytest.approx(1)


def test_predict_names_each_unreadable_picture(run, photographs):
    with pytest.raises(InputError, match=r"(?s)gone\.png.*lost\.png"):
        predict(run, ["gone.png", photographs / "Alef/0.png", "lost.png"])
    reasons = []
    assert len(predict(run, ["gone.png", photographs / "Alef"], on_unusable=reasons.append)) == 4
    assert reasons == ["gone.png cannot be read: No such file or directory."]
    with pytest.raises(InputError, match="None of the pictures"):
        predict(run, "gone.png", on_unusable=reasons.append)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_a_checkpoint_cannot_run_code(run, photographs, tmp_path):
    checkpoint = torch.load(run / "checkpoints/best.ckpt") | {"extra": Trap(tmp_path / "sprung")}
    torch.save(checkpoint, tmp_path / "trap.ckpt")
    with pytest.raises(InputError, match="more than weights"):
        evaluate(tmp_path / "trap.ckpt", photographs)
    assert not (tmp_path / "sprung").exists()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.sources = "", []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_a_runs_report_is_whole_in_one_file(run):
    page = Page((run / "report.html").read_text())
    for words in ("Real photographs", "Synthetic validation", "Precision", "Learning curves"):
        assert words in page.text
    assert len(page.sources) >= 3
    assert all(source.startswith("data:") for source in page.sources)


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH")
def test_a_browser_shows_a_mistake_with_its_name_as_text(run, photographs, tmp_path):
    name = "<img src=x onerror=document.body.remove()>.png"
    (tmp_path / "set/Alef").mkdir(parents=True)
    shutil.copy(photographs / "Shin/2.png", tmp_path / "set/Alef" / name)
    assert evaluate(run, tmp_path / "set", report=tmp_path / "report.html").top1 == 0
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    browser = ["chromium", "--headless", "--disable-gpu", f"--user-data-dir={tmp_path / 'profile'}"]
    words = [*browser, *offline, *sandbox, "--dump-dom", (tmp_path / "report.html").as_uri()]
    page = Page(subprocess.check_output(words, text=True, timeout=120, stderr=subprocess.DEVNULL))
    assert name in page.text
    assert "alef read as shin" in page.text
    assert page.sources[-1].startswith("data:image/png")
