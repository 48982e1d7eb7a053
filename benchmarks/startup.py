"""Seconds that warm commands take from start to exit: the median of seven runs.

python benchmarks/startup.py
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from timeit import repeat

COMMAND = str(Path(sys.executable).with_name("glyphstream"))


def seconds(arguments: str, folder: str) -> float:
    def run() -> None:
        subprocess.run([COMMAND, *arguments.split()], cwd=folder, check=True, capture_output=True)

    return median(repeat(run, number=1, repeat=8)[1:])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for words in ("--help", "recipes", "preview aramaic-stone --out sheet.png"):
            print(f"{seconds(words, scratch):.2f} s  glyphstream {words}")
