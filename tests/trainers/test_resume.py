import io
import os
import subprocess
import time
from pathlib import Path

import pytest
import torch

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.run import RunFolder
from glyphstream.services.files import locked
from glyphstream.trainers import evaluate, train
from glyphstream.trainers.loggers import read_metrics
from glyphstream.trainers.progress import Pace
from glyphstream.trainers.tasks import Classifier


def last(run):
    return torch.load(run / "checkpoints/last.ckpt")


def curve(run):
    rows = read_metrics(run / "metrics.csv")
    return [(row["step"], row.get("train_loss"), row.get("val_loss")) for row in rows]


def test_a_killed_run_resumes_to_the_same_weights(easy, command, tmp_path):
    (tmp_path / "easy.yaml").write_text(easy.override({"train.epochs": 2}).to_yaml())
    words = [command, "train", tmp_path / "easy.yaml", "--devices", "2", "--workers", "0"]
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    subprocess.run([*words, "--out", whole], check=True, timeout=240)
    with subprocess.Popen([*words, "--out", broken]) as job:
        while not (broken / "checkpoints/last.ckpt").exists():
            assert job.poll() is None
            time.sleep(0.02)
        job.kill()
    assert 0 < last(broken)["global_step"] < last(whole)["global_step"]
    subprocess.run([*words, "--out", broken, "--resume"], check=True, timeout=240)
    torch.testing.assert_close(
        last(broken)["state_dict"], last(whole)["state_dict"], rtol=0, atol=0
    )
    assert curve(broken) == curve(whole)


@pytest.mark.parametrize("stop", [3, 4])
def test_a_run_with_dropout_resumes_exactly_even_if_a_save_is_cut_short(
    easy, tmp_path, monkeypatch, stop
):
    recipe = easy.override({"train": {"samples": 24, "batch_size": 8, "epochs": 3}})
    step, write = Classifier._step, Path.write_bytes

    def with_dropout(self, phase, batch):
        noisy = torch.nn.functional.dropout(batch["image"].float(), 0.1, phase == "train")
        return step(self, phase, batch | {"image": noisy})

    def cut_short(file, content):
        if "last" in file.name and torch.load(io.BytesIO(content))["global_step"] > stop:
            write(file, b"half a checkpoint")
            raise OSError("No space left on device")
        write(file, content)

    monkeypatch.setattr(Classifier, "_step", with_dropout)
    train(recipe, tmp_path / "whole", workers=0)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):  # noqa: PT012
        patch.setattr(Path, "write_bytes", cut_short)
        train(recipe, tmp_path / "broken", workers=0)
    assert last(tmp_path / "broken")["global_step"] == stop
    train(recipe, tmp_path / "broken", workers=0, resume=True)
    ours, theirs = (last(tmp_path / name) for name in ("broken", "whole"))
    torch.testing.assert_close(ours["state_dict"], theirs["state_dict"], rtol=0, atol=0)
    assert curve(tmp_path / "broken") == curve(tmp_path / "whole")


def test_a_run_that_has_moved_keeps_its_best_checkpoint(easy, tmp_path, monkeypatch):
    recipe, step = easy.override({"train": {"samples": 48, "batch_size": 8}}), Classifier._step

    def worse_each_time(self, phase, *outputs):
        if phase == "val":
            return self.log("val_loss", float(self.global_step), batch_size=1)
        if self.global_step == 3 and not self.trainer.ckpt_path:
            raise OSError("power cut")
        return step(self, phase, *outputs)

    monkeypatch.setattr(Classifier, "_step", worse_each_time)
    monkeypatch.setattr(Pace, "on_validation_end", lambda *_: None)
    with pytest.raises(OSError, match="power cut"):
        train(recipe, tmp_path / "here", workers=0)
    moved = (tmp_path / "here").rename(tmp_path / "there")
    train(recipe, moved, workers=0, resume=True)
    assert (
        torch.load(moved / "checkpoints/best.ckpt")["global_step"],
        last(moved)["global_step"],
    ) == (1, 6)


def test_a_rank_that_fails_ends_the_run_with_its_own_error(easy, own_stages, tmp_path, monkeypatch):
    monkeypatch.setenv("SPARED_PROCESS", str(os.getpid()))
    with pytest.raises(InputError, match=r"(?s)rank 1 failed: .*Error: the user's own fault"):
        train(easy.override({"stages.broken": {}}), tmp_path, devices=2, workers=0)
    assert RunFolder(tmp_path).load().status == "failed"


def test_resuming_with_a_changed_recipe_names_the_fields(run):
    changed = Recipe.load(run / "recipe.yaml", {"light.sheen": 1, "train.epochs": 5})
    with pytest.raises(InputError, match=r"other values for light\.sheen, train\.epochs\."):
        train(changed, run, workers=0, resume=True)


def test_two_jobs_cannot_write_one_run(easy, tmp_path):
    with locked(tmp_path), pytest.raises(InputError, match="Another job"):
        train(easy, tmp_path, workers=0, resume=True)


def test_a_run_at_a_url_is_kept_there_and_never_overwritten(easy, photographs, tmp_path):
    recipe, url = easy.override({"train.samples": 64}), (tmp_path / "run").as_uri()
    record = train(recipe, url, workers=0, real=photographs)
    assert (tmp_path / "run/report.html").exists()
    assert evaluate(url, photographs) == record.real
    with pytest.raises(InputError, match="never overwrites"):
        train(recipe, url, workers=0)
    assert train(recipe, url, workers=0, resume=True) == record
