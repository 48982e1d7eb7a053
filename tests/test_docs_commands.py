"""Every `glyphstream ...` in the docs goes through the real app, in this process.

Cheap commands run to their end. The others parse their options and load their recipe, and stop at
the call that would take minutes. `train` leaves an untrained run for the lines after it.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from glyphstream import services, trainers
from glyphstream.cli.commands import app
from glyphstream.schemas import Recipe
from glyphstream.schemas.run import RunFolder
from glyphstream.trainers import kept
from glyphstream.trainers.benchmark.cases import save_untrained

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COSTLY = {
    services: "bench calibrate compare_restorers open_studio serve status stop",
    trainers: "adapt bench_all compare draw_pieces export_onnx hands scale search train",
    kept: "train_kept",
}
CHANGES = {
    "export": {"samples": 3, "workers": 0, "pool": None},
    "preview": {"count": 1},
    "restore": {"yes": True},
}


class Stopped(Exception):
    pass


def examples():
    """The commands of each `sh` block, and each that stands in a sentence."""
    for page in PAGES:
        text = page.read_text().replace("\\\n", "")
        pieces = re.findall(r"```sh\n(.*?)```", text, re.DOTALL)
        pieces += re.findall(r"`(glyphstream [a-z][^`\n]*)`", text) * (
            "-reference" not in page.name
        )
        for number, piece in enumerate(pieces):
            if lines := re.findall(r"(?:^|')glyphstream ([^'&\n]+)", piece, re.MULTILINE):
                yield pytest.param(page, lines, id=f"{page.stem}-{number}")


@pytest.fixture(autouse=True)
def stop_at_costly_calls(monkeypatch):
    def stop(*arguments, **options):
        raise Stopped(*arguments)

    for package, names in COSTLY.items():
        for name in names.split():
            assert name in dir(package)
            monkeypatch.setitem(vars(package), name, stop)


def leave_untrained(recipe, out):
    (best := RunFolder(Path(out)).best).parent.mkdir(parents=True, exist_ok=True)
    save_untrained(recipe, best)


@pytest.fixture
def provide(photographs, stone, tmp_path, monkeypatch):
    """Makes the files that an example takes its reader to have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))

    def make(name, page):
        if name in ("photographs", "crops", "unread", "drawings", "scans", "pages"):
            Path(name).symlink_to(photographs)
        elif name.endswith(".jpg"):
            shutil.copy(photographs / "Alef/0.png", name)
        elif name == "my.txt":
            shutil.copy(ROOT / "schemas/texts/arabic.txt", name)
        elif name in ("run", "first", "run-adapted"):
            leave_untrained(stone, name)
        elif name == "restorer":
            leave_untrained(Recipe.load("manuscript-restore"), name)
        elif saved := re.search(
            rf"as `{re.escape(name)}`:\s+```yaml\n(.*?)```", page.read_text(), re.DOTALL
        ):
            Path(name).write_text(saved[1])

    return make


@pytest.mark.parametrize(("page", "lines"), list(examples()))
def test_the_commands_work(page, lines, provide):
    for line in lines:
        words = shlex.split(line, comments=True)
        command, bound, _ = app.parse_args(words, exit_on_error=False)
        out = str(bound.arguments.get("out"))
        for name in (word.rpartition("=")[2] for word in words[1:]):
            if name != out and not Path(name).exists():
                provide(name, page)
        bound.arguments |= CHANGES.get(words[0], {})
        try:
            command(*bound.args, **bound.kwargs)
        except Stopped as call:
            stand_in(words[0], out, *call.args[:1])
        else:
            assert out == "None" or Path(out).exists(), line


def stand_in(command, out, recipe=None):
    """Leave what later lines read."""
    if command == "train" and not Path(out).is_absolute() and recipe.train.model == "glyphnet":
        leave_untrained(recipe, out)
    elif command == "calibrate":
        Path(out).write_text(recipe.to_yaml())
