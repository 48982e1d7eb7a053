"""One timing of a peer, for `pages.py`. It runs in the peers' own environment.

    python benchmarks/page_peers.py augraphy PAGE
    python benchmarks/page_peers.py trdg HEIGHT FONT TEXT
    python benchmarks/page_peers.py synthtiger HEIGHT FONT TEXT

It prints pixels per CPU-second.
"""

import random
import sys
from itertools import cycle
from pathlib import Path
from time import process_time

import cv2
import numpy as np

SECONDS = 6


def augraphy(page: str):
    """The nearest effects to `arabic-manuscript`'s, each as likely as there. The page is given."""
    import augraphy as a

    ink = [a.InkBleed(p=1), a.InkMottling(p=1), a.BleedThrough(p=0.7), a.Letterpress(p=0.15)]
    paper = [a.ColorPaper(p=1), a.NoiseTexturize(p=1), a.BrightnessTexturize(p=1), a.Stains(p=0.7)]
    after = [
        a.Folding(fold_count=1, p=0.2),
        a.PageBorder(p=0.85),
        a.LightingGradient(p=1),
        a.ShadowCast(p=0.5),
        a.Geometric(rotate_range=(-2, 2), p=1),
        a.SubtleNoise(p=0.7),
    ]
    pipeline, picture = a.AugraphyPipeline(ink, paper, after), cv2.imread(page)
    return lambda: pipeline(picture).any() * picture.shape[0] * picture.shape[1]


def trdg(height: str, font: str, text: str):
    """Its defaults: noisy paper and nothing else. A wavy baseline would make it slower."""
    from trdg.generators import GeneratorFromStrings

    lines = GeneratorFromStrings(
        Path(text).read_text(encoding="utf-8").splitlines(),
        fonts=[font],
        size=int(height),
    )
    return lambda: np.prod(next(lines)[0].size)


def synthtiger(height: str, font: str, text: str):
    """Warped words on plain paper, with noise and blur. Its own template for words does more, and
    does it letter by letter, which is slower."""
    from synthtiger import components as c
    from synthtiger import layers

    lines = cycle(Path(text).read_text(encoding="utf-8").splitlines())
    warp, layout = c.ElasticDistortion(), c.FlowLayout(space=(10, 16))
    camera = c.Iterator([c.GaussianBlur(), c.AdditiveGaussianNoise()])

    def render():
        words = [layers.TextLayer(w, font, int(height) * 3 // 4) for w in next(lines).split()]
        warp.apply(words)
        layout.apply(words)
        writing = layers.Group(words).merge()
        paper = layers.RectLayer(writing.size, (230, 220, 200, 255))
        paper.topleft = writing.topleft
        camera.apply([line := (writing + paper).merge()])
        return np.prod(line.output().shape[:2])

    return render


if __name__ == "__main__":
    cv2.setNumThreads(1)
    random.seed(0)
    peers = {"augraphy": augraphy, "trdg": trdg, "synthtiger": synthtiger}
    render = peers[sys.argv[1]](*sys.argv[2:])
    for _ in range(4):  # Augraphy compiles some effects
        render()
    pixels, started = 0, process_time()
    while process_time() - started < SECONDS:
        pixels += render()
    print(pixels / (process_time() - started))
