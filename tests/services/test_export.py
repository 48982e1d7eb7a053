import io
import json

import numpy as np
import pyarrow.parquet as parquet
import pytest
from PIL import Image

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, to_numpy
from glyphstream.services import export, export_formats, exporting
from glyphstream.services.labelled import read_labelled


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch, stone):
    monkeypatch.setattr(export_formats, "_SHARD_BYTES", 20 * stone.sample_bytes)
    monkeypatch.setattr(exporting, "_BATCH_BYTES", 8 * stone.sample_bytes)


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def test_shards_from_a_pool_hold_the_streams_own_samples(stone, tmp_path):
    export(stone, tmp_path, samples=50, workers=1)
    shards = sorted(tmp_path.glob("*.parquet"))
    assert [parquet.read_metadata(shard).num_rows for shard in shards] == [20, 20, 10]
    table, expected = parquet.read_table(shards), Generator(stone).render(range(50))
    for name in ("index", "label", "text", "boxes"):
        assert table[name].to_pylist() == expected[name].to_pylist()
    for name in ("image", "mask"):
        pictures = [Image.open(io.BytesIO(file["bytes"])) for file in table[name].to_pylist()]
        assert np.array_equal(np.stack(pictures), to_numpy(expected[name]))
    features = json.loads(table.schema.metadata[b"huggingface"])["info"]["features"]
    assert (features["image"], features["label"]["names"][1]) == ({"_type": "Image"}, "bet")


def test_torchvision_and_evaluate_read_folders_with_the_streams_labels(stone, tmp_path):
    from torchvision.datasets import ImageFolder

    export(stone, tmp_path, samples=22, format="folders", workers=0)
    pictures, labels = zip(*ImageFolder(tmp_path), strict=True)
    assert list(labels) == list(range(22))
    assert np.array_equal(np.stack(pictures), to_numpy(Generator(stone).render(range(22))["image"]))
    assert read_labelled(tmp_path, stone.script.letters(), stone.image).labels.tolist() == list(
        labels
    )


@pytest.mark.parametrize(("format", "kept"), [("parquet", 20), ("folders", 32)])
def test_an_interrupted_export_goes_on_to_the_same_files(stone, tmp_path, format, kept):
    def interrupt(done):
        if done >= 32:
            raise KeyboardInterrupt

    options, progress = {"samples": 50, "format": format, "workers": 0}, []
    export(stone, tmp_path / "whole", **options)
    with pytest.raises(KeyboardInterrupt):
        export(stone, tmp_path / "broken", on_progress=interrupt, **options)
    export(stone, tmp_path / "broken", on_progress=progress.append, **options)
    assert (progress[0], progress[-1]) == (kept, 50)
    assert contents(tmp_path / "broken") == contents(tmp_path / "whole")


@pytest.mark.parametrize("format", ["parquet", "folders"])
def test_files_that_have_gone_are_written_again(stone, tmp_path, format):
    export(stone, tmp_path, samples=50, format=format, workers=0)
    whole = contents(tmp_path)
    sorted(tmp_path.rglob("*.p*"))[1].unlink()
    export(stone, tmp_path, samples=50, format=format, workers=0)
    assert contents(tmp_path) == whole


def test_other_files_are_never_overwritten(stone, tmp_path):
    export(stone, tmp_path / "first", samples=3, workers=0)
    before = contents(tmp_path)
    with pytest.raises(InputError, match="differs in seed, samples"):
        export(stone.override({"seed": 5}), tmp_path / "first", samples=4, workers=0)
    with pytest.raises(InputError, match="isn't an export"):
        export(stone, tmp_path, samples=3, workers=0)
    assert contents(tmp_path) == before
