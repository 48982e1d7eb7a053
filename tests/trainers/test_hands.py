import json
import shutil

import numpy as np
import pytest
import torch
from PIL import Image
from torch import nn

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_numpy
from glyphstream.schemas.study import PAPER_SEEDS, PRESETS, Method
from glyphstream.trainers import draw_pieces, hands, train
from glyphstream.trainers.scribes.activation import activation_maps
from glyphstream.trainers.scribes.fine_tuning import Outcome, Setting
from glyphstream.trainers.scribes.patches import Patches, side_of, split, without_overlaps
from glyphstream.trainers.scribes.studies import read_material
from glyphstream.trainers.scribes.votes import join_halves, similarity, two_step_vote
from glyphstream.trainers.scribes.weighing import Run, weigh

TABLE_2 = np.array([[45, 11, 0, 0], [0, 73, 0, 0], [0, 0, 31, 24], [0, 0, 0, 67]])
TABLE_3 = np.array(
    [
        [45, 11, 0, 0, 0, 0, 0, 0],
        [6, 73, 0, 0, 0, 0, 0, 7],
        [0, 0, 31, 24, 0, 0, 0, 0],
        [0, 0, 0, 67, 0, 0, 0, 0],
        [0, 0, 0, 0, 5, 1, 0, 0],
        [0, 0, 11, 0, 25, 11, 0, 0],
        [0, 0, 0, 0, 0, 0, 2, 0],
        [0, 0, 0, 0, 0, 0, 5, 14],
    ]
)
SCRIBES = {"upright": {"slant": 8, "width": 0.38}, "<b>leaning</b>": {"slant": -16, "width": 0.62}}
STILL = {
    "tablet": {"whole": 0, "lines": 16, "leading": 1.1},
    "image": {"size": 512, "width": 256},
    "hand.proportion": 1,
    "stylus": {
        "angle": 0,
        "tilt": 0.2,
        "head": 0.5,
        "tail": 1,
        "rise": 0,
        "uprights": 1,
        "spacing": 0.1,
    },
    "materials.clay": {"lightness": 0.5, "warmth": 0.2, "tint": 0},
    "light": {
        "azimuth": -40,
        "elevation": 35,
        "ambient": 0.3,
        "shadows": 0.7,
        "occlusion": 0.4,
        "sheen": 0,
    },
    "camera": {"exposure": {"gain": 1, "contrast": 1, "warmth": 0}, "focus": {"chance": 0}},
}


def rows(photograph, numbers, **more):
    return [
        {"photograph": photograph, "centre": [128, 32 + 64 * n], "size": [250, 62]} | more
        for n in numbers
    ]


def study_file(folder, classes, questions=(), **more):
    study = {
        "photographs": {file.stem: file.name for file in folder.glob("*.png")},
        "classes": [{"name": name, "pieces": pieces} for name, pieces in classes.items()],
        "questions": [{"name": f"q{n}", "pieces": pieces} for n, pieces in enumerate(questions)],
    }
    (folder / "study.yaml").write_text(json.dumps(study | more))
    return folder / "study.yaml"


@pytest.fixture(scope="module")
def tablets(tmp_path_factory):
    """Two scribes, and the first again in other light on other clay."""
    folder, (first, second) = tmp_path_factory.mktemp("tablets"), SCRIBES.values()
    elsewhere = {"materials.clay.warmth": 0.35, "light.azimuth": 60}
    for index, (name, hand, light) in enumerate(
        [("a", first, {}), ("b", second, {}), ("relit", first, elsewhere)]
    ):
        recipe = Recipe.load("cuneiform-tablet", STILL | {"hand": hand} | light)
        Image.fromarray(to_numpy(Generator(recipe).render([index])["image"])[0]).save(
            folder / f"{name}.png"
        )
    return folder


@pytest.fixture
def folder(tablets, tmp_path):
    for file in tablets.glob("*.png"):
        shutil.copy(file, tmp_path)
    return tmp_path


def test_the_similarities_of_the_papers_tables_2_and_3():
    assert (similarity(TABLE_2, 0, 1), similarity(TABLE_2, 2, 3)) == (11, 24)
    blocks = join_halves(TABLE_3)
    assert (similarity(blocks, 1, 2), similarity(blocks, 0, 3)) == (11, 7)


@pytest.mark.parametrize(
    ("votes", "winners"),
    [
        ([(2, 38), (0, 40), (2, 38)], ["2nd"]),  # Table 4
        ([(29, 11), (8, 32), (19, 21)], ["2nd"]),  # Table 5
        ([(40, 0), (19, 21), (19, 21)], ["2nd"]),  # though most runs say otherwise
        ([(29, 11), (8, 32), (20, 20)], ["1st", "2nd"]),
        ([(20, 20)], ["1st", "2nd"]),
        ([], []),
    ],
)
def test_the_two_step_vote(votes, winners):
    runs = {f"model {n}": {"1st": first, "2nd": second} for n, (first, second) in enumerate(votes)}
    assert two_step_vote(runs).winners == winners


def test_the_papers_grid_has_its_40_datasets():
    paper = PRESETS["paper"]
    assert len(paper.seeds) * len(paper.strides) * len(paper.zooms) * len(paper.halves) == 40
    assert paper.seeds == (1033, 1931, 2201, 4179, 9325)


@pytest.mark.parametrize("seed", PAPER_SEEDS)
def test_nothing_of_a_held_out_piece_reaches_a_training_patch(seed, tmp_path, rng):
    """Painting over the held-out pieces, which overlap the others, changes no training patch."""
    pixels = rng.integers(256, size=(420, 256, 3), dtype=np.uint8)
    pieces = [
        {"photograph": "p", "centre": [128, 40 + 34 * n], "size": [200, 48], "angle": (-1) ** n * 4}
        for n in range(10)
    ]

    def training_patches():
        Image.fromarray(pixels).save(tmp_path / "p.png")
        material = read_material(study_file(tmp_path, {"x": pieces[:5], "y": pieces[5:]}))
        held_out = split(material.labels, seed)
        assert held_out.reshape(2, 5).sum(1).tolist() == [1, 1]
        unseen = [material.known[n] for n in np.flatnonzero(held_out)]
        seen = [without_overlaps(material.known[n], unseen) for n in np.flatnonzero(~held_out)]
        patches = Patches(seen, side_of(material.known, True), 20, True, 32)
        return unseen, np.stack([patches[n][0] for n in range(len(patches))])

    unseen, before = training_patches()
    y, x = np.mgrid[:420, :256] + 0.5
    for piece in unseen:
        own = (x + 1j * y - piece.centre) / piece.turn
        pixels[(abs(own.real) < 101.5) & (abs(own.imag) < 25.5)] = 0
    painted, after = training_patches()
    assert not any(piece.pixels[1:-1, 1:-1].any() for piece in painted)
    assert np.array_equal(before, after)


def test_a_turned_piece_is_cut_along_its_lines(tmp_path):
    y, x = np.mgrid[:200, :300] + 0.5
    line = abs(y - 100 + np.tan(np.radians(20)) * (x - 150)) < 4
    Image.fromarray(np.uint8(255 * line)).save(tmp_path / "p.png")
    small = [{"photograph": "p", "centre": [20 + 40 * n, 20], "size": [20, 20]} for n in range(3)]
    turned = {"photograph": "p", "centre": [150, 100], "size": [200, 40], "angle": 20}
    piece = read_material(study_file(tmp_path, {"x": [turned, small[0]], "y": small[1:]})).known[0]
    assert piece.pixels[18:22].min() > 200
    assert not piece.pixels[:12].any()


def test_activation_maps_find_what_decides_the_class():
    network = nn.Sequential(
        nn.Conv2d(1, 2, 4, 4, bias=False),
        nn.ReLU(True),
        nn.Flatten(2),
        nn.AdaptiveAvgPool1d(1),
        nn.Flatten(),
    )
    network[0].weight.data = torch.tensor([1.0, -1.0]).view(2, 1, 1, 1).repeat(1, 1, 4, 4)
    image = torch.zeros(1, 1, 16, 16)
    image[..., 4:8, 8:12], image[..., 12:, :4] = 1, -0.5
    maps = activation_maps(network, image, torch.tensor([1]))
    assert {name: int(each.argmax()) for name, each in maps.items()} == {
        "Grad-CAM": 12,
        "Layer-CAM": 12,
        "Eigen-CAM": 6,
    }


def test_a_run_that_did_not_converge_has_no_vote_and_light_is_no_verdict(folder):
    material = read_material(
        study_file(
            folder, {"a": rows("a", range(7)), "relit": rows("relit", range(7))}, [rows("a", [7])]
        )
    )

    def run(seed, converged, answer):
        counts = (10 * np.eye(2, dtype=int)[material.labels]).tolist()
        outcome = Outcome(
            losses=[0],
            converged=converged,
            patches=1,
            counts=counts,
            scores=[[[answer]]],
            shown=[],
            maps={},
        )
        return Run(Setting(model="m", halves=False, stride=10, zoom=False, seed=seed), outcome)

    found = weigh(
        material, [run(1, True, [1, 0]), run(2, False, [0, 1]), run(3, False, [0, 1])], None
    )
    [pair], [attribution] = found.pairs, found.attributions
    assert (attribution.writers, len(found.not_converged)) == (["a"], 2)
    assert found.confusions[0].matrix == [[70, 0], [0, 70]]
    assert pair.similarities[0].p < 0.002
    assert (pair.apart.winners, pair.verdict) == (["apart"], "undecided")
    assert "background" in pair.told_apart_by


def test_a_study_finds_two_scribes_and_not_a_third_in_the_light(folder):
    settings = {"samples": 9000, "batch_size": 48, "validation_samples": 100}
    train(Recipe.load("cuneiform-scribes", {"train": settings}), folder / "backbone", workers=0)
    first, second = SCRIBES
    classes = {
        first: rows("a", range(7)),
        second: rows("b", range(7)),
        "relit": rows("relit", range(8)),
    }
    study = study_file(folder, classes, [rows("b", [7])])
    assert [file.name for file in draw_pieces(study, folder / "out")] == [
        f"marked-{n}.png" for n in (1, 2, 3)
    ]

    def study_with(*seeds):
        method, news = Method(models=("scribes",), seeds=seeds, epochs=3), []
        return hands(
            study,
            folder / "out",
            preset=method,
            backbone=folder / "backbone",
            on_progress=news.append,
        ), news

    found, news = study_with(1033, 1931)
    scribes, lights, _ = found.pairs
    assert (scribes.verdict, scribes.told_apart_by) == ("two hands", {})
    assert (lights.verdict, "background" in lights.told_apart_by) == ("undecided", True)
    assert scribes.difference.habits["hand.slant"] < 0
    assert found.attributions[0].writers == found.attributions[0].vote.winners == [second]
    assert (found.runs, len(news), len(found.confusions[1].matrix)) == (4, 6, 6)
    assert sum("will take about" in line for line in news) == 1
    assert study_with(1033, 1931) == (found, [])
    page = (folder / "out/report.html").read_text()
    assert all(
        words in page for words in ("give the classes away", "Eigen-CAM", "&lt;b&gt;leaning")
    )
    assert second not in page


def test_folders_of_cut_pieces_are_a_study(folder):
    picture = Image.open(folder / "a.png")
    for n, name in enumerate(["A/1.png", "A/2.JPG", "B/1.png", "B/2.png", "Questions/edge.png"]):
        (folder / "cut" / name).parent.mkdir(parents=True, exist_ok=True)
        picture.crop((0, 64 * n, 256, 64 * n + 64)).save(folder / "cut" / name)
    material = read_material(folder / "cut")
    assert (material.names, material.labels.tolist()) == (["A", "B"], [0, 0, 1, 1])
    assert material.study.questions[0].name == "edge.png"
    shutil.copy(folder / "cut/A/1.png", folder / "cut/B/copy.png")
    with pytest.raises(InputError, match=r"copy\.png and A, 1\.png are mostly the same"):
        read_material(folder / "cut")


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        (rows("b", [0]), "two pieces or more"),
        (rows("b", [0, 8]), "outside the 256 × 512 pixels"),
        (rows("bb", [0, 1]), "Did you mean 'b'"),
        (rows("b", [0, 1], size=[200, 3]), "16 or more"),
        (rows("b", [0, 1], size=[10**6, 10**6]), "pixels in all"),
        (rows("b", [0, 1], center=[1, 1]), "Did you mean 'centre'"),
    ],
)
def test_a_wrong_study_is_refused_before_anything_is_written(folder, pieces, words):
    with pytest.raises(InputError, match=words):
        hands(study_file(folder, {"x": rows("a", [0, 1]), "y": pieces}), folder / "out")
    assert not (folder / "out").exists()


def test_a_study_finds_its_files_as_windows_and_macos_do(folder):
    (folder / "plates").mkdir()
    shutil.copy(folder / "a.png", folder / "plates/ste\u0300le.PNG")
    classes = [
        {"name": name, "pieces": rows("a", at)} for name, at in [("x", [0, 1]), ("y", [2, 3])]
    ]
    study = {"photographs": {"a": "Plates\\st\xe8le.png"}, "classes": classes}
    (folder / "saved.yaml").write_text(json.dumps(study))
    assert read_material(folder / "saved.yaml").known[0].source.name == "ste\u0300le.PNG"
