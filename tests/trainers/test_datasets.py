import pytest
import torch
from torch.utils.data import DataLoader

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, to_numpy
from glyphstream.trainers import SampleDataset, StreamDataset


def test_a_map_style_dataset_gives_the_generators_samples(stone):
    dataset = SampleDataset(stone, 10)
    images = torch.cat([batch["image"] for batch in DataLoader(dataset, batch_size=4)])
    assert (images.numpy() == to_numpy(Generator(stone).render(range(10))["image"])).all()
    assert (dataset[-1]["index"], dataset[1]["text"]) == (9, "𐤁")
    with pytest.raises(IndexError):
        dataset[10]


def test_loader_workers_cannot_multiply_the_epoch(stone):
    with StreamDataset(stone, samples=10, batch_size=4, workers=0) as dataset:
        indices = torch.cat([batch["index"] for batch in DataLoader(dataset, batch_size=None)])
        assert sorted(indices.tolist()) == list(range(10))
        with pytest.raises(InputError, match="num_workers=0"):
            list(DataLoader(dataset, batch_size=None, num_workers=2))


def test_ranks_that_have_not_met_are_refused(stone, monkeypatch):
    monkeypatch.setenv("WORLD_SIZE", "2")
    with pytest.raises(InputError, match="init_process_group"):
        StreamDataset(stone, samples=10, workers=0)
