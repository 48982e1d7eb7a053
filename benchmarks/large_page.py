"""Time and peak memory of `glyphstream restore` on one page of 6584 × 4653 pixels.

    python benchmarks/large_page.py RUN PAGE

PAGE is repeated to that size, and saved as JPEG. Start-up, reading and writing are counted.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import numpy as np
from PIL import Image

COMMAND = str(Path(sys.executable).with_name("glyphstream"))


def main(run: str, page: str, folder: Path) -> None:
    pixels = np.asarray(Image.open(page).convert("RGB"))
    grown = np.pad(pixels, [(0, 4653), (0, 6584), (0, 0)], "wrap")[:4653, :6584]
    Image.fromarray(grown).save(folder / "page.jpg", quality=95)
    for place, options in enumerate(
        [
            ["--run", run],
            ["--run", run, "--binarize"],
            ["--method", "cls"],
            ["--method", "combined"],
        ]
    ):
        words = [COMMAND, "restore", folder / "page.jpg", "--out", folder / str(place), *options]
        started, process = perf_counter(), subprocess.Popen(words, stdout=subprocess.DEVNULL)
        _, status, used = os.wait4(process.pid, 0)
        assert status == 0
        print(*options, f": {perf_counter() - started:.1f} s, {used.ru_maxrss / 2**20:.2f} GiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(*sys.argv[1:], Path(scratch))
