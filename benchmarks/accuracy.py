"""Train recipes with their defaults, and score each run on real photographs.

    python benchmarks/accuracy.py DATA OUT [RECIPE ...]

DATA holds the folders of photographs. Runs that are already in OUT are only scored.
"""

import subprocess
import sys
from pathlib import Path

from glyphstream.schemas.run import RunFolder
from glyphstream.trainers import evaluate

COMMAND = str(Path(sys.executable).with_name("glyphstream"))
PHOTOGRAPHS = {
    "aramaic-stone": "aramaic-stone",
    "cuneiform-sign": "cuneiform",
    "greek-papyrus": "greek-papyri",
    "hieroglyph-stone": "hieroglyphs",
}
# The 25 that the photographs have.
SIGNS = "a,a2,an,da,di,dib,dim2,en,gi,gish,ha,ib,igi,ir,ka,ma,me,ri,ru,sa,u2,ud,ur,ze2,zi"


def main(data: str, out: str, *recipes: str) -> None:
    for recipe in recipes or PHOTOGRAPHS:
        run = Path(out, recipe)
        if not run.exists():
            signs = ["--set", f"script.characters={SIGNS}"] if recipe == "cuneiform-sign" else []
            subprocess.run([COMMAND, "train", recipe, *signs, "--out", str(run)], check=True)
        record, scores = RunFolder(run).load(), evaluate(run, Path(data, PHOTOGRAPHS[recipe]))
        low, high = scores.top1_interval
        print(
            f"{recipe}: {record.seconds / 60:.1f} minutes, {record.data_wait:.1%} of them waiting.",
            f"Top-1 {scores.top1:.1%} ({low:.1%} to {high:.1%}), top-3 {scores.top3:.1%},",
            f"mean over classes {scores.mean_class_accuracy:.1%},",
            f"calibration error {scores.calibration_error:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
