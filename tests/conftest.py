import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from PIL import Image
from platformdirs import user_cache_path

from glyphstream.generators import Generator
from glyphstream.schemas import Recipe, to_numpy

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def own_home(tmp_path_factory):
    """Tests run side by side, so each process has its own Ray token and pools."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(user_cache_path()))  # compiled kernels are shared
        patch.setenv("HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("XDG_STATE_HOME", raising=False)
        yield


@pytest.fixture(scope="session")
def stone():
    return Recipe.load("aramaic-stone", {"image.size": 32})


@pytest.fixture(scope="session")
def easy():
    """Three clean letters that a network learns in seconds."""
    return Recipe().override(
        {
            "image.size": 32,
            "script.characters": "alef,ayin,shin",
            "hand.jitter": 0.03,
            "train": {"samples": 1501, "batch_size": 32},
        }
    )


@pytest.fixture(scope="session")
def photographs(easy, tmp_path_factory):
    """Class folders of twelve larger pictures, which no training sample equals."""
    folder = tmp_path_factory.mktemp("photographs")
    batch = Generator(easy.override({"seed": 99, "image.size": 80})).render(range(12))
    for number, pixels in enumerate(to_numpy(batch["image"])):
        path = folder / ["Alef", "Ayin", "Shin"][number % 3] / f"{number}.png"
        path.parent.mkdir(exist_ok=True)
        Image.fromarray(pixels).save(path)
    return folder


@pytest.fixture(scope="session")
def run(easy, photographs, tmp_path_factory):
    from glyphstream.trainers import train

    out = tmp_path_factory.mktemp("runs") / "easy"
    recipe = easy.override({"train": {"logger": "tensorboard", "several_views": True}})
    train(recipe, out, workers=0, real=photographs)
    return out


@pytest.fixture(scope="module")
def own_stages(tmp_path_factory):
    """Install `own_stages.py` for this process and for those that it starts."""
    folder = tmp_path_factory.mktemp("packages")
    shutil.copy(Path(__file__).with_name("own_stages.py"), folder)
    (about := folder / "own_stages-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: own-stages\nVersion: 1")
    entries = "[glyphstream.stages]\ndust = own_stages:DUST\nbroken = own_stages:BROKEN"
    (about / "entry_points.txt").write_text(entries)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        yield


@pytest.fixture(scope="session")
def real_data():
    if "GLYPHSTREAM_REAL_DATA" not in os.environ:
        pytest.skip("GLYPHSTREAM_REAL_DATA doesn't name a folder of real photographs")
    return Path(os.environ["GLYPHSTREAM_REAL_DATA"])


@pytest.fixture(scope="session")
def command():
    return str(Path(sys.executable).with_name("glyphstream"))


@pytest.fixture
def cli(command, tmp_path):
    def call(*arguments, status=0):
        words = [command, *map(str, arguments)]
        done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, timeout=300)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return call


@pytest.fixture
def rng():
    return np.random.default_rng(7)
