import numpy as np
import pytest
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, to_numpy
from glyphstream.services.labelled import Labelled
from glyphstream.trainers import adapt, evaluate
from glyphstream.trainers.adaptation import split


def labelled(groups):
    return Labelled(list(map(str, groups)), np.empty(0), np.arange(len(groups)) % 3, [], groups)


def test_a_group_is_never_on_both_sides():
    groups = ["a"] * 6 + ["b", "B", "c", "c", "c", "d"]
    folds, by = split(labelled(groups), 3)
    assert by == "group"
    assert folds.tolist() == [0] * 6 + [2, 2, 1, 1, 1, 2]


def test_without_groups_each_fold_gets_each_class():
    real = labelled([""] * 9)
    folds, by = split(real, 3)
    assert by == "picture"
    assert all(sorted(real.labels[folds == fold]) == [0, 1, 2] for fold in range(3))
    with pytest.raises(InputError, match="has no group"):
        split(labelled(["a", "", "b"]), 3)


def test_adapting_learns_forms_that_the_stream_lacks(run, easy, tmp_path):
    """The `photographs` of the three classes show other letters, so only they can teach it."""
    other = easy.override({"script.characters": "waw,zayin,lamed", "seed": 3})
    rows = ["Path;Label;Group"]
    for number, pixels in enumerate(to_numpy(Generator(other).render(range(60))["image"])):
        Image.fromarray(pixels).save(tmp_path / f"{number}.png")
        rows.append(f"{number}.png;{['ayin', 'shin', 'alef'][number % 3]};stone {number // 30}")
    (tmp_path / "manifest.csv").write_text("\n".join(rows))
    out = tmp_path / ".adapted"
    found = adapt(run, tmp_path, out, steps=30)
    assert (found.folds, found.split_by, found.adapted.count) == (2, "group", 60)
    assert found.synthetic_only.top1 == evaluate(run, tmp_path).top1 < 0.6
    assert min(found.adapted.top1, evaluate(out, tmp_path).top1) > 0.8
    with pytest.raises(InputError, match="already adapted"):
        adapt(out, tmp_path, tmp_path / "again")
    with pytest.raises(InputError, match="already exists"):
        adapt(run, tmp_path, out)
