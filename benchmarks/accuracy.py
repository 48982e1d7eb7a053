"""Train a recipe with its defaults under some seeds, and score each run on real photographs.

    python benchmarks/accuracy.py DATA OUT RECIPE [SEEDS]

DATA holds the folders of photographs. Runs that are already in OUT are only scored.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean
from time import perf_counter

COMMAND = str(Path(sys.executable).with_name("glyphstream"))
PHOTOGRAPHS = {
    "aramaic-stone": "aramaic-stone",
    "greek-papyrus": "greek-papyri",
    "hieroglyph-stone": "hieroglyphs",
}


def main(data: str, out: str, recipe: str, seeds: str = "3") -> None:
    results = []
    for seed in range(int(seeds)):
        run, started = Path(out, f"{recipe}-{seed}"), perf_counter()
        if not run.exists():
            train = [COMMAND, "train", recipe, "--set", f"seed={seed}", "--out", str(run)]
            subprocess.run(train, check=True)
            print(f"seed {seed}: trained in {(perf_counter() - started) / 60:.1f} minutes")
        evaluate = [COMMAND, "evaluate", str(run), str(Path(data, PHOTOGRAPHS[recipe])), "--json"]
        results.append(json.loads(subprocess.check_output(evaluate)))
    for name in ("top1", "top3", "mean_class_accuracy", "calibration_error"):
        figures = [result[name] for result in results]
        print(f"{name}: {', '.join(f'{each:.1%}' for each in figures)}; mean {mean(figures):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
