"""What `calibrate` wins back from recipes that are wrong on purpose, and does to the built-in ones.

    python benchmarks/calibration.py DATA OUT [RECIPE...]

Each model is trained on the same small number of samples. What is already in OUT is only scored.
"""

import sys
from pathlib import Path

from accuracy import PHOTOGRAPHS

from glyphstream.schemas import Recipe
from glyphstream.services import calibrate
from glyphstream.trainers import train

SAMPLES = 60_000
FLAT = {"azimuth": [170, 190], "elevation": [70, 85], "ambient": [0.85, 1]}
LIGHT = {"light": FLAT | {"min_shadow": 0, "shadows": 0, "occlusion": 0}}
BLUR = {
    "camera.focus": {"chance": 1, "blur": [0.035, 0.04], "depth_of_field": 0},
    "camera.motion": {"chance": 1, "length": [0.1, 0.12]},
    "camera.grain": {"chance": 1, "amount": [0.08, 0.1]},
}
WRONG = {
    "aramaic-stone": {"light": LIGHT},
    "greek-papyrus": {"scale": {"layout.margin": [0.45, 0.6]}},
    "hieroglyph-stone": {"blur and noise": BLUR},
}


def main(data: str, out: str, *names: str) -> None:
    print("| Recipe | Wrong in | Top-1 | Calibrated | Won back |\n| --- | --- | --- | --- | --- |")
    for name in names or WRONG:
        photographs, built_in = Path(data, PHOTOGRAPHS[name]), 0.0
        for fault, changes in ({"nothing": {}} | WRONG[name]).items():
            recipe = Recipe.load(name, changes | {"train.samples": SAMPLES})
            folder = Path(out, name, fault)
            if not (saved := folder / "calibrated.yaml").exists():
                calibrate(recipe, photographs, saved)
            before, after = (
                train(each, folder / run, real=photographs, workers=0, resume=True).real.top1
                for run, each in (("before", recipe), ("after", Recipe.load(saved)))
            )
            built_in = built_in or before
            won = f"{(after - before) / (built_in - before):.0%}" if changes else ""
            print(f"| `{name}` | {fault} | {before:.1%} | {after:.1%} | {won} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
