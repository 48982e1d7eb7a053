"""How quickly the studio answers, in Chromium; how it bears many clients; and what it costs a
training job whose pool it shares.

python benchmarks/studio.py [browser] [clients] [pool]
"""

import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import httpx
import psutil
from playwright.sync_api import sync_playwright

COMMAND = str(Path(sys.executable).with_name("glyphstream"))

# From the slider's event to the frame after the first block's pictures have been replaced.
MOVE = """async ([id, value]) => {
    const slider = document.getElementById(id), started = performance.now();
    const swapped = new Promise((done) =>
        new MutationObserver(done).observe(document.querySelector(".block"), {childList: true}));
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
    await swapped;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const count = document.querySelectorAll(".block:first-child img").length;
    return [performance.now() - started, count];
}"""


@contextmanager
def running(*words):
    with psutil.Popen([COMMAND, *words], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline()
        finally:
            process.terminate()


@contextmanager
def studio(*words):
    with running("studio", "--port", "0", *words) as (process, line):
        yield process, re.search(r"http\S+", line)[0]


def preview(client):
    changes = {
        "set": f"light.elevation={random.uniform(10, 80):.2f}",
        "index": random.randrange(10**6),
    }
    return client.get("api/samples", params=changes).status_code


def browser():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
            viewport={"width": 1440, "height": 900}
        )
        for recipe in ("aramaic-stone", "cuneiform-sign", "arabic-manuscript", "cuneiform-tablet"):
            started = time.perf_counter()
            with studio(recipe) as (_, url):
                page.goto(url)
                page.wait_for_selector(".tile img")
                first, moves = time.perf_counter() - started, []
                for value in range(61, 81):
                    page.wait_for_timeout(300)
                    moves.append(page.evaluate(MOVE, ["light.elevation-most", value]))
            times = [each for each, _ in moves]
            print(
                f"{recipe}: first picture after {first:.1f} s; a slider refreshes {moves[0][1]}",
                end=" ",
            )
            print(f"in {median(times):.0f} ms, at worst {max(times):.0f}", flush=True)


def clients():
    with studio() as (process, url), ThreadPoolExecutor(20) as threads:
        end, memory = time.monotonic() + 60, []

        def keep_asking(_):
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
                return [preview(client) for _ in iter(lambda: time.monotonic() < end, False)]

        answers = threads.map(keep_asking, range(20))
        for _ in range(6):
            time.sleep(10)
            memory.append(process.memory_info().rss // 2**20)
        statuses = [status for own in answers for status in own]
    print(
        f"20 clients: {len(statuses)} grids, {len(statuses) - statuses.count(200)} errors;", end=" "
    )
    print(f"MiB every 10 s: {memory}")


def pool():
    """Training has one core. The previews come five a second, as from a slider that never rests."""

    def rate():
        with tempfile.TemporaryDirectory() as out:
            words = [
                "train",
                "aramaic-stone",
                "--out",
                out,
                "--samples",
                "15000",
                "--pool",
                "shared",
                "--json",
            ]
            record = subprocess.check_output(
                ["env", "OMP_NUM_THREADS=1", COMMAND, *words], stderr=subprocess.DEVNULL
            )
        return json.loads(record)["samples_per_second"]

    def keep_previewing(client, stop):
        while not stop.wait(0.2 - time.monotonic() % 0.2):
            assert preview(client) == 200

    with (
        running("serve", "--name", "shared", "--max-workers", "1"),
        studio("--pool", "shared") as (_, url),
        httpx.Client(base_url=url, trust_env=False, timeout=60) as client,
        ThreadPoolExecutor(1) as thread,
    ):
        alone, stop = rate(), threading.Event()
        previews = thread.submit(keep_previewing, client, stop)
        beside = rate()
        stop.set()
        previews.result()
    print(f"Samples/s: {alone:.0f} alone, {beside:.0f} beside previews ({beside / alone - 1:+.1%})")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("browser", "clients", "pool"):
        {"browser": browser, "clients": clients, "pool": pool}[name]()
