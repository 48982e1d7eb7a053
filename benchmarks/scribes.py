"""Test `hands` on rendered tablets whose scribes are known.

python benchmarks/scribes.py OUT [BACKBONE] [--seeds 10]

Run it again to go on. It prints a table, and plots accuracy against the distance between scribes.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.schemas import Recipe, to_numpy
from glyphstream.schemas.habits import habits_of
from glyphstream.services.cluster import connect
from glyphstream.trainers import hands
from glyphstream.trainers.charts import chart
from glyphstream.trainers.scribes.backbone import RECIPE, Backbone, kept_backbone
from glyphstream.trainers.scribes.control import Control
from glyphstream.trainers.scribes.studies import read_material
from glyphstream.trainers.scribes.weighing import weigh

LINES, PIECE = 22, (300, 92)  # on a tablet; and a piece's pixels, which hold two lines
WHOLE = {"tablet.whole": 0, "tablet.lines": LINES, "camera.view": {"roll": 0, "perspective": 0}}
SCENE = {"light.": "light.", "camera.": "camera.", "clay.": "clay.", "material.": "materials.clay."}
SCENE |= {"relief.": "surface.incised.", "damage.": "damage.", "tablet.leading": "tablet.leading"}


class Workshop:
    """Two scribes, and photographs that are each drawn at random from the recipe's ranges."""

    def __init__(self, seed, folder):
        settings = {
            "seed": 1000 + seed,
            "outputs": "parameters",
            "scribes": {"count": 2, "label": True},
        }
        self.recipe = Recipe.load("cuneiform-tablet", WHOLE | settings)
        self.drawn = Generator(self.recipe).render(range(2))["parameters"].to_pylist()
        self.folder, self.photographs = folder, {}

    def distance(self):
        """In standard deviations, as the root mean square over the habits."""
        a, b = self.drawn
        return np.sqrt(np.mean([((a[p] - b[p]) / s) ** 2 for p, _, s in habits_of(self.recipe)]))

    def pieces(self, scribe, scene, rows=range(11), changes=None):
        """A new tablet by that scribe, with the light, clay, wear and camera of that scene."""
        fixed = {
            path.replace(old, new, 1).replace(".on", ".chance"): value
            for path, value in self.drawn[scene].items()
            for old, new in SCENE.items()
            if path.startswith(old) and not isinstance(value, str)
        }
        fixed = {path: round(value, 5) for path, value in fixed.items()} | (changes or {})
        index = scribe + 2 * (1 + len(self.photographs))
        name = f"tablet-{index}"
        pixels = to_numpy(Generator(self.recipe.override(fixed)).render([index])["image"])[0]
        self.folder.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(self.folder / f"{name}.png", compress_level=1)
        self.photographs[name] = f"{name}.png"
        return [
            {"photograph": name, "centre": [x, 47 + 93 * row], "size": PIECE}
            for row in rows
            for x in (220, 548)
        ]

    def study(self, classes, questions, backbone):
        return hands(
            self.write(classes, questions), self.folder / "out", preset="quick", backbone=backbone
        )

    def write(self, classes, questions):
        study = {
            "photographs": self.photographs,
            "classes": [{"name": name, "pieces": pieces} for name, pieces in classes.items()],
            "questions": [
                {"name": f"{name}{number}", "pieces": [piece]}
                for name, pieces in questions.items()
                for number, piece in enumerate(pieces)
            ],
        }
        (self.folder / "study.yaml").write_text(json.dumps(study))
        return self.folder / "study.yaml"


def attributed(shop, backbone, scenes, swapped):
    classes = {name: shop.pieces(n, scenes[n]) for n, name in enumerate("AB")}
    questions = {
        name: shop.pieces(n, scenes[n ^ swapped], range(0, 10, 2)) for n, name in enumerate("AB")
    }
    found = shop.study(classes, questions, backbone)
    answers = found.attributions
    return {
        "ours": np.mean([each.writers == [each.question[0]] for each in answers]),
        "plain": np.mean([each.vote.winners == [each.question[0]] for each in answers]),
        "two hands": found.pairs[0].verdict == "two hands",
        "warned": bool(found.pairs[0].told_apart_by),
    }


def one_light(shop, backbone):
    return attributed(shop, backbone, (0, 0), False)


def swapped_lights(shop, backbone):
    return attributed(shop, backbone, (0, 1), True)


def one_scribe(shop, backbone):
    """Here a claim of two hands is a mistake. The plain method makes it if its vote is `apart`."""
    pair = shop.study({"A": shop.pieces(0, 0), "B": shop.pieces(0, 1)}, {}, backbone).pairs[0]
    claims = {"ours": pair.verdict == "two hands", "plain": pair.apart.winners == ["apart"]}
    return claims | {"warned": bool(pair.told_apart_by)}


def pupil(shop, backbone):
    """The teacher is on another photograph, as on the Hittite tablet."""
    drifting = shop.pieces(1, 1, changes={"tablet.drift": 0.8})
    classes = {"teacher": shop.pieces(0, 0), "early": drifting[:8], "late": drifting[-8:]}
    early, late, _ = shop.study(classes, {}, backbone).pairs
    counts = [sum(each.count for each in pair.similarities) for pair in (early, late)]
    return {"ours": late.difference.gap < early.difference.gap, "plain": counts[1] > counts[0]}


def closer(shop, backbone, share, swapped):
    """The control alone, on a second scribe who is only this share of the way from the first."""
    a, b = shop.drawn
    habits = {path: a[path] + share * (b[path] - a[path]) for path, *_ in habits_of(shop.recipe)}
    scribes = {"A": (0, 0, None), "B": (1, swapped, habits)}
    classes = {
        name: shop.pieces(n, scene, changes=own) for name, (n, scene, own) in scribes.items()
    }
    questions = {
        name: shop.pieces(n, scene ^ swapped, range(0, 10, 2), own)
        for name, (n, scene, own) in scribes.items()
    }
    material = read_material(shop.write(classes, questions))
    answers = weigh(material, [], Control(backbone, material)).attributions
    return share * shop.distance(), np.mean(
        [each.writers == [each.question[0]] for each in answers]
    )


def plot(results, file):
    figure, panels = chart(2)
    titles = "Two scribes under one light", "Pieces lit like the other scribe's"
    for axes, case, title in zip(panels, ("one_light", "swapped_lights"), titles, strict=True):
        for key, label, marker in (
            ("ours", "with the control", "o"),
            ("plain", "plain method", "x"),
        ):
            points = [(row["distance"], 100 * row[key]) for row in results[case]]
            axes.plot(*zip(*points, strict=True), marker, label=label)
        distances, right = np.array(results[f"closer {case}"]).T
        axes.plot(
            distances, 100 * right, ".", color="#c08a68", label="the control, on closer scribes"
        )
        axes.set(title=title, ylim=(-5, 105), ylabel="pieces attributed rightly, %")
        axes.set_xlabel("distance between the scribes, in standard deviations")
    panels[0].legend(frameon=False, loc="lower right")
    figure.savefig(file, dpi=110)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("backbone", nargs="?", default=RECIPE)
    parser.add_argument("--seeds", type=int, default=10)
    options, started, results = parser.parse_args(), time.perf_counter(), {}
    with connect():
        for case in (one_light, one_scribe, swapped_lights, pupil):
            rows = results[case.__name__] = []
            for seed in range(options.seeds):
                shop = Workshop(seed, options.out / f"{case.__name__}-{seed}")
                rows.append(case(shop, options.backbone) | {"distance": shop.distance()})
            for key in rows[0]:
                values = [float(row[key]) for row in rows]
                print(
                    f"{case.__name__:15}{key:10}{np.mean(values):6.3f}",
                    np.round(values, 2),
                    flush=True,
                )
    print(f"{(time.perf_counter() - started) / 60:.1f} minutes")
    kept = options.backbone == RECIPE
    backbone = Backbone(kept_backbone(Recipe.load(RECIPE), print) if kept else options.backbone)
    for swapped, case in enumerate(("one_light", "swapped_lights")):
        for share in (0.1, 0.25, 0.5):
            shops = (Workshop(seed, options.out / "closer") for seed in range(options.seeds))
            points = [closer(shop, backbone, share, swapped) for shop in shops]
            results.setdefault(f"closer {case}", []).extend(points)
            print(f"{case} at {share} of the distance: {np.mean(points, 0)[1]:.3f}", flush=True)
    plot(results, options.out / "scribes.png")
