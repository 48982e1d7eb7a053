"""Images per CPU-second of `Generator.render`, beside a baseline, in one run.

    python benchmarks/render.py BASELINE_SCRIPT FONT

The baseline is run as `python BASELINE_SCRIPT FONT SIZE COUNT` and prints its own rate. The two
take turns, and the medians are reported.
"""

import subprocess
import sys
from statistics import median

from glyphstream.schemas import Recipe
from glyphstream.schemas.stages import Effect
from glyphstream.services.timing import time_generator

ROUNDS = 3


def always(recipe: Recipe) -> Recipe:
    """Every effect on every sample, where the recipe gives each to only some."""
    parts = {"damage": recipe.damage, "camera": recipe.camera}
    effects = [f"{p}.{n}" for p, part in parts.items() for n, v in part if isinstance(v, Effect)]
    return recipe.override({f"{path}.chance": 1 for path in effects})


def main(script: str, font: str) -> None:
    print("| Size | Baseline | `aramaic-stone` | Every effect on every sample |")
    print("| --- | --- | --- | --- |")
    for size, count in ((64, 1500), (224, 400)):
        recipe = Recipe.load("aramaic-stone", {"image.size": size})
        command = [sys.executable, script, font, str(size), str(count)]
        rounds = [
            (
                float(subprocess.check_output(command)),
                time_generator(recipe, 64, 2)[0],
                time_generator(always(recipe), 64, 2)[0],
            )
            for _ in range(ROUNDS)
        ]
        baseline, *ours = map(median, zip(*rounds, strict=True))
        cells = " | ".join(f"{rate:,.0f} ({rate / baseline:.1f}×)" for rate in ours)
        print(f"| {size} px | {baseline:,.0f} | {cells} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
