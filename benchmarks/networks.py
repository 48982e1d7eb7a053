"""One training step of each of the manuscript paper's networks, at its own size, and its memory.

python benchmarks/networks.py [BATCH ...]

The weights are random, which changes neither. Each is tried in a process of its own.
"""

import resource
import subprocess
import sys

import torch

from glyphstream.generators import Generator
from glyphstream.schemas import Recipe
from glyphstream.trainers.tasks import Classifier
from glyphstream.trainers.tensors import to_tensors

RECIPES = ("scans-efficientnet-b7", "scans-nasnet-a", "scans-amoebanet-a")


def step(name, batches):
    paper, device = Recipe.load(name), "cuda" if torch.cuda.is_available() else "cpu"
    settings = paper.train.model_dump() | {"pretrained": False}
    recipe = Recipe.load("aramaic-stone", {"image.size": paper.image.size, "train": settings})
    model = Classifier(recipe, 10).to(device)
    optimizer = model.configure_optimizers()["optimizer"]
    weights = sum(each.numel() for each in model.parameters())
    for count in batches:
        batch, losses = to_tensors(Generator(recipe).render(range(count))), []
        for _ in range(2):  # the second has Adam's state
            logits = model(batch["image"].to(device))
            loss = torch.nn.functional.cross_entropy(logits, batch["label"].to(device))
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            losses.append(round(loss.item(), 2))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        peak = torch.cuda.max_memory_allocated() if device == "cuda" else peak
        print(f"{name}: {weights / 1e6:.1f} M weights, batch {count} on {device}:", end=" ")
        print(f"{peak / 2**30:.1f} GiB, losses {losses}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] and sys.argv[1] in RECIPES:
        step(sys.argv[1], sorted(map(int, sys.argv[2:])))
    else:
        for name in RECIPES:
            subprocess.run([sys.executable, __file__, name, *(sys.argv[1:] or ["2"])], check=True)
