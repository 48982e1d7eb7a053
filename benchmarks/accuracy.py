"""Train with the defaults under three seeds, and score each run on real photographs.

    python benchmarks/accuracy.py DATA OUT

DATA holds the folder `aramaic-stone`. Runs that are already in OUT are only scored.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean
from time import perf_counter

COMMAND = str(Path(sys.executable).with_name("glyphstream"))


def main(data: str, out: str) -> None:
    results = []
    for seed in range(3):
        run, started = Path(out, f"seed-{seed}"), perf_counter()
        if not run.exists():
            train = [COMMAND, "train", "aramaic-stone", "--set", f"seed={seed}", "--out", str(run)]
            subprocess.run(train, check=True)
            print(f"seed {seed}: trained in {(perf_counter() - started) / 60:.1f} minutes")
        evaluate = [COMMAND, "evaluate", str(run), str(Path(data, "aramaic-stone")), "--json"]
        results.append(json.loads(subprocess.check_output(evaluate)))
    for name in ("top1", "top3", "mean_class_accuracy"):
        figures = [result[name] for result in results]
        print(f"{name}: {', '.join(f'{each:.1%}' for each in figures)}; mean {mean(figures):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
