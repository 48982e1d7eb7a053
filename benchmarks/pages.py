"""Pages beside Augraphy, and lines beside TextRecognitionDataGenerator and SynthTIGER, on one core
in one run.

    python benchmarks/pages.py PEERS_PYTHON SYNTHTIGER_PYTHON

The first Python has `augraphy`, `trdg` and `pillow<10`, and the second `synthtiger`, `pillow<10`,
`numpy<2` and both OpenCV packages below 4.11. A line's padding is not counted.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from PIL import Image

from glyphstream.generators import Generator
from glyphstream.generators.sources.font_files import find_font
from glyphstream.schemas import Recipe, to_numpy
from glyphstream.services.timing import time_generator

ROUNDS = 3
LINE = {"kind": "line", "image": {"size": 64, "width": 1024}}


def main(peers_python: str, synthtiger_python: str, folder: Path) -> None:
    os.sched_setaffinity(0, {0})
    page, line = Recipe.load("arabic-manuscript"), Recipe.load("latin-manuscript", LINE)
    mask = to_numpy(Generator(page).render([0])["mask"])[0]
    Image.fromarray(mask == 0).save(folder / "page.png")
    lines = Generator(line).render(range(200))
    (folder / "lines.txt").write_text("\n".join(lines["text"].to_pylist()), encoding="utf-8")
    written = 64 * to_numpy(lines["width"]).mean()
    text = ["64", find_font("Cardo"), folder / "lines.txt"]
    for recipe, pixels, python, peer in (
        (page, page.image.pixels, peers_python, ["augraphy", folder / "page.png"]),
        (line, written, peers_python, ["trdg", *text]),
        (line, written, synthtiger_python, ["synthtiger", *text]),
    ):
        command = [python, Path(__file__).resolve().with_name("page_peers.py"), *peer]
        rounds = [
            (
                time_generator(recipe, 8 if recipe is page else 64, 2)[0] * pixels,
                float(subprocess.check_output(command, cwd=folder).split()[-1]),
            )
            for _ in range(ROUNDS)
        ]
        ours, theirs = map(median, zip(*rounds, strict=True))
        print(
            f"{recipe.kind}: {ours / pixels:,.1f} a second, {ours / 1e6:.1f} Mpx/s; "
            f"{peer[0]} {theirs / 1e6:.2f} Mpx/s; {ours / theirs:.1f}×"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(*sys.argv[1:], Path(scratch))
