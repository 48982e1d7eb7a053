"""The parts that run the `glyphstream` program, as a user would."""

import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pyarrow as pa

from glyphstream.schemas import Recipe
from glyphstream.services.studio.server import TOKEN_VARIABLE
from glyphstream.services.timing import rate

from ..restorer import RECIPE
from .cases import Bench, Case, Timing, time_cases

_PROGRAM = [sys.executable, "-m", "glyphstream.cli"]

# Timed from launch to exit, on one picture.
SMALLEST_JOBS = [
    "--help",
    "recipes",
    "preview aramaic-stone --count 1",
    "export aramaic-stone --samples 1 --out new",
    "train aramaic-stone --samples 2 --out new",
    "predict {reader} {crops}",
    "segment {segmenter} {crops} --out new",
    "restore {crops} --run {restorer} --out new",
    "trace {crops}",
]
# Each is refused at its first check, which comes once it has loaded its recipe and its imports.
REFUSED_JOBS = [
    "bench aramaic-stone --seconds 0",
    "studio --files missing",
    "gap aramaic-stone missing",
    "calibrate aramaic-stone missing --out new.yaml",
    "compare aramaic-stone --models '' --out new",
    "adapt missing missing",
    "scale aramaic-stone --seeds 0 --out new",
    "search aramaic-stone --population 0 --out new",
    "hands missing --out new",
    "evaluate missing missing",
    "onnx missing",
    "compare-restorers missing --run missing",
    "serve --min-workers=-1",
    "status --name no-such-pool",
]
_RENDERERS = {
    "letters": "aramaic-stone",
    "pages": "latin-manuscript",
    "tablets": "cuneiform-tablet",
}


def start_up(bench: Bench) -> Iterator[Timing]:
    """With the kernels compiled, which making the crop sees to."""
    stone = Recipe.load("aramaic-stone")
    files = {
        "crops": bench.pictures(stone, 1),
        "reader": bench.checkpoint(stone),
        "segmenter": bench.checkpoint(stone.override({"train.task": "segment"})),
        "restorer": bench.checkpoint(Recipe.load(RECIPE)),
    }
    for status, lines, until in ((0, SMALLEST_JOBS, "whole"), (1, REFUSED_JOBS, "until it begins")):
        for line in lines:
            words = [word.format(**files) for word in shlex.split(line)]
            yield Timing(f"{words[0]}, {until}", _seconds(bench, words, status), "s")


def cold_start(bench: Bench) -> Iterator[Timing]:
    """The first `preview` with no compiled kernels. Any first command that renders takes as much
    longer than it does later."""

    def measure(case: Case) -> float:
        words = ["preview", case.name, "--count", "1"]
        return _seconds(bench, words, NUMBA_CACHE_DIR=str(bench.new_folder()))

    return time_cases(measure, [Case(*each) for each in _RENDERERS.items()], "s")


def http(bench: Bench) -> Iterator[Timing]:
    """One client reads Arrow batches from a studio, over loopback."""

    def measure(case: Case) -> float:
        def fetch() -> int:
            client.request("GET", f"/api/batch.arrows?{urlencode({'count': case.count})}")
            return len(pa.ipc.open_stream(client.getresponse().read()).read_all())

        with _studio(case) as client:
            fetch()
            return rate(fetch, bench.seconds)

    return time_cases(measure, bench.cases)


@contextmanager
def _studio(case: Case) -> Iterator[HTTPConnection]:
    changes = [f"--set={path}={value}" for path, value in case.changes.items()]
    words = [*_PROGRAM, "studio", case.name, "--port", "0", *changes]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=_environment()) as server:
        try:
            assert server.stdout
            _, found, rest = server.stdout.readline().partition("http://")
            if not found:
                raise ChildProcessError("The studio did not start. Its message is above.")
            with closing(HTTPConnection(urlsplit(found + rest).netloc)) as client:
                yield client
        finally:
            server.terminate()


def _seconds(bench: Bench, words: list[str], status: int = 0, **variables: str) -> float:
    def run() -> int:
        folder, environment = bench.new_folder(), _environment() | variables
        done = subprocess.run(
            [*_PROGRAM, *words], cwd=folder, env=environment, capture_output=True, text=True
        )
        if done.returncode != status or "Traceback" in done.stderr:
            raise ChildProcessError(f"`glyphstream {shlex.join(words)}` went wrong:\n{done.stderr}")
        return 1

    return 1 / rate(run, bench.seconds)


def _environment() -> dict[str, str]:
    """Without the user's cluster and token, so that the programs stay on this machine."""
    return {k: v for k, v in os.environ.items() if k not in ("RAY_ADDRESS", TOKEN_VARIABLE)}
