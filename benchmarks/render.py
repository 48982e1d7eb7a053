"""Images per CPU-second of `Generator.render`, beside a baseline, in one run.

    python benchmarks/render.py BASELINE_SCRIPT FONT

The baseline is run as `python BASELINE_SCRIPT FONT SIZE COUNT` and prints its own rate. The two
take turns, and the medians are reported.
"""

import subprocess
import sys
from operator import attrgetter
from statistics import median

from glyphstream.schemas import Recipe, builtin_recipes
from glyphstream.schemas.stages import Effect
from glyphstream.services.timing import time_generator

ROUNDS = 3


def always(recipe: Recipe) -> Recipe:
    """Every effect on every sample, where the recipe gives each to only some."""
    parts = {"damage": recipe.damage, "camera": recipe.camera}
    effects = [f"{p}.{n}" for p, part in parts.items() for n, v in part if isinstance(v, Effect)]
    used = [path for path in effects if attrgetter(path)(recipe).chance.written]
    return recipe.override({f"{path}.chance": 1 for path in used})


def main(script: str, font: str) -> None:
    names = [name for name in builtin_recipes() if Recipe.load(name).kind == "letter"]
    names.remove("deep-aramaic")  # it is aramaic-stone-augmented at 224 px
    for size, count in ((64, 1000), (224, 300)):
        recipes = {name: Recipe.load(name, {"image.size": size}) for name in names}
        recipes["aramaic-stone, every effect on every sample"] = always(recipes["aramaic-stone"])
        recipes |= {"cuneiform-tablet": Recipe.load("cuneiform-tablet")} if size == 224 else {}
        command = [sys.executable, script, font, str(size), str(count)]
        rounds = [
            (
                float(subprocess.check_output(command)),
                *(
                    time_generator(r, 64 if r.kind == "letter" else 16, 0.7)[0]
                    for r in recipes.values()
                ),
            )
            for _ in range(ROUNDS)
        ]
        baseline, *ours = map(median, zip(*rounds, strict=True))
        print(f"{size} px: the baseline makes {baseline:,.0f}")
        for name, rate in zip(recipes, ours, strict=True):
            pixels = recipes[name].image.pixels / size**2
            print(f"  {name}: {rate:,.0f} ({rate * pixels / baseline:.1f}× the pixels)")


if __name__ == "__main__":
    main(*sys.argv[1:])
