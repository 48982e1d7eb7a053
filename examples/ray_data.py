"""Samples as a Ray Data source:  python examples/ray_data.py"""

from glyphstream.schemas import Recipe
from glyphstream.services import to_ray_dataset
from glyphstream.services.cluster import connect

with connect():  # a Ray on loopback; or call ray.init yourself
    dataset = to_ray_dataset(Recipe.load("aramaic-stone"), samples=1000)
    for batch in dataset.iter_batches(batch_size=500):
        print(batch["image"].shape, batch["image"].dtype)
