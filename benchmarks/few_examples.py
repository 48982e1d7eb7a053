"""`adapt` beside an ImageNet ResNet-18, each given the same five real examples of each class.

    python benchmarks/few_examples.py RUN PHOTOGRAPHS

The groups of the manifest are split in two. Each half gives the examples once, of every class that
has five there, and all pictures of those classes in the other half are the test. The ResNet chooses
among those classes alone. Ours is scored both so and among all of its own.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import timm
import torch
from torchvision.transforms import v2

from glyphstream.services.labelled import Labelled, read_labelled
from glyphstream.services.tables import write_csv
from glyphstream.trainers import Predictor, adapt
from glyphstream.trainers.adaptation import split

EXAMPLES = 5
SIZE, EPOCHS, BATCH, RATE = 128, 40, 24, 1e-3
AUGMENT = v2.Compose(
    [
        v2.RandomRotation(10, v2.InterpolationMode.BILINEAR, fill=0.5),
        v2.RandomResizedCrop(SIZE, scale=(0.75, 1), ratio=(0.85, 1.18)),
        v2.ColorJitter(0.3, 0.3, 0.3),
    ]
)
NORMALISE = v2.Normalize(timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD)


def resnet(examples: Labelled, test: Labelled, classes: np.ndarray) -> np.ndarray:
    torch.manual_seed(0)
    model = timm.create_model("resnet18.a1_in1k", pretrained=True, num_classes=len(classes))
    model.to(memory_format=torch.channels_last)
    seen, unseen = (
        torch.tensor(each.images).permute(0, 3, 1, 2) / 255 for each in (examples, test)
    )
    labels, steps = torch.tensor(classes.searchsorted(examples.labels)), EPOCHS * len(seen) // BATCH
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, total_steps=steps)
    for _ in range(steps):
        rows = torch.randperm(len(seen))[:BATCH]
        logits = model(NORMALISE(torch.stack([AUGMENT(each) for each in seen[rows]])))
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(logits, labels[rows], label_smoothing=0.1).backward()
        optimizer.step()
        schedule.step()
    with torch.no_grad():
        return classes[
            torch.cat([model.eval()(NORMALISE(part)) for part in unseen.split(64)]).argmax(1)
        ]


def adapted(run: str, examples: Labelled, names: list[str]) -> Predictor:
    with tempfile.TemporaryDirectory() as folder:
        pairs = zip(examples.names, examples.labels, strict=True)
        rows = [{"path": Path(path).absolute(), "label": names[label]} for path, label in pairs]
        write_csv(Path(folder, "examples.csv"), rows)
        adapt(run, Path(folder, "examples.csv"), Path(folder, "run"), folds=0)
        return Predictor(Path(folder, "run"))


def main(run: str, photographs: str) -> None:
    base, random = Predictor(run), np.random.default_rng(0)
    real = read_labelled(photographs, base.classes, base.recipe.image)
    large = base.recipe.override({"image": {"size": SIZE, "channels": 3}}).image
    for_resnet = read_labelled(photographs, base.classes, large)
    halves, errors, count = split(real, 2)[0], Counter(), 0
    for half in (0, 1):
        classes = np.flatnonzero(np.bincount(real.labels[halves == half]) >= EXAMPLES)
        pools = (np.flatnonzero((halves == half) & (real.labels == each)) for each in classes)
        seen = np.concatenate([random.choice(pool, EXAMPLES, replace=False) for pool in pools])
        unseen = np.flatnonzero((halves != half) & np.isin(real.labels, classes))
        ours = adapted(run, real.subset(seen), [sign.name for sign in base.classes])
        answers = {"ResNet-18": resnet(for_resnet.subset(seen), for_resnet.subset(unseen), classes)}
        for name, model in (("Synthetic only", base), ("Adapted", ours)):
            chances = model.probabilities(real.images[unseen])
            answers[name] = classes[chances[:, classes].argmax(1)]
            answers[f"{name}, among all classes"] = chances.argmax(1)
        errors.update({name: (each != real.labels[unseen]).sum() for name, each in answers.items()})
        count += len(unseen)
        print(f"Half {half}: {len(classes)} classes, tested on {len(unseen)} pictures", flush=True)
    for name, wrong in errors.items():
        print(f"{name}: {wrong} errors, {wrong / count:.1%}, {wrong / errors['ResNet-18']:.2f}×")


if __name__ == "__main__":
    main(*sys.argv[1:])
