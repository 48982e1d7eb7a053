"""An ordinary DataLoader, without Ray:  python examples/map_style.py"""

from torch.utils.data import DataLoader

from glyphstream.schemas import Recipe
from glyphstream.trainers import SampleDataset

if __name__ == "__main__":
    dataset = SampleDataset(Recipe.load("aramaic-stone"), samples=1000)
    loader = DataLoader(dataset, batch_size=100, shuffle=True, num_workers=2)
    print(len({index for batch in loader for index in batch["index"].tolist()}), "distinct samples")
