"""A full disk, a read-only place and Ctrl-C leave a message, and nothing that is half written."""

import os
import resource
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest import mock

import pytest
from platformdirs import user_cache_path

from glyphstream import cli
from glyphstream.cli.commands import app
from glyphstream.cli.endings import without_tracebacks
from glyphstream.generators import Generator
from glyphstream.schemas.run import RunFolder

WRITERS = [
    "preview {easy} --out out/sheet.png",
    "export {easy} --out out --samples 99 --workers 0",
    "gap {easy} {photographs} --out out/gap.html",
    "restore {photographs}/Alef --out out --method wiener --blur 0 --noise 0",
    "predict {run} {photographs} --out out/answers.json",
    "predict {run} {photographs} --out out/answers.csv",
    "evaluate {run} {photographs} --report out/report.html",
    "adapt {run} {photographs} --out out --folds 0 --steps 1",
]
SLOW_WRITERS = [
    "train {easy} --out out --workers 0",
    "compare {easy} --out out --models glyphnet --workers 0",
    "calibrate {easy} {photographs} --out out/recipe.yaml",
    "trace {photographs} --out out/alphabet.yaml",
    "onnx {run} --out out/model.onnx",
    "compare-restorers {photographs} --out out/table.csv",
    "scale {easy} --out out",
    "search {easy} --out out",
    "hands {photographs} --out out",
]


@pytest.fixture
def call(easy, photographs, run, tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder. Returns its message, if it fails."""
    (recipe := tmp_path / "easy.yaml").write_text(easy.to_yaml())
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")

    def call(line):
        words = [
            word.format(easy=recipe, photographs=photographs, run=run) for word in line.split()
        ]
        try:
            with without_tracebacks():
                app(words, result_action="return_none")
        except SystemExit as ending:
            return ending.code
        return None

    return call


@contextmanager
def room_for(size):
    """A disk that fills at this size of a file, which any user can have."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        # Or a module that is first imported here would be cached cut short, for every later run.
        with mock.patch.object(sys, "dont_write_bytecode", True):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def files():
    return {str(file) for file in Path().rglob("*") if file.is_file() and file.name != ".lock"}


@pytest.mark.parametrize("line", WRITERS)
def test_a_full_disk_is_named_and_the_same_command_works_once_there_is_room(call, capsys, line):
    with room_for(100):
        message = call(line)
    assert message.startswith("Error: out/")
    assert "File too large. Raise the limit" in message
    assert files() == set()
    assert call(line) is None
    assert files()


@pytest.mark.parametrize("name", ["sheet.png", "sheet.jpg", "sheet.webp"])
def test_an_earlier_sheet_outlasts_one_whose_last_byte_finds_no_room(call, capsys, name):
    call(line := f"preview {{easy}} --count 2 --out {name}")
    earlier = Path(name).read_bytes()
    with room_for(len(earlier) - 1):
        assert call(line).startswith(f"Error: {name}: File too large")
    assert (files(), Path(name).read_bytes()) == ({name}, earlier)


def test_an_export_goes_on_after_a_shard_has_found_no_room(call, capsys):
    with room_for(50_000):
        message = call(line := "export aramaic-stone --out out --samples 20 --workers 0")
    assert message.startswith("Error: out/train-00000-of-00001.parquet: File too large")
    assert files() == {"out/export.json"}
    assert call(line) is None


def test_a_run_goes_on_after_a_checkpoint_has_found_no_room(call, capsys):
    with room_for(300_000):
        message = call(line := "train {easy} --out out --workers 0 --samples 64")
    assert "out/checkpoints/best.ckpt: File too large" in message
    assert message.endswith("Run it again with --resume to go on.")
    assert (os.listdir("out/checkpoints"), RunFolder(Path("out")).load().status) == ([], "failed")  # noqa: PTH208
    assert call(f"{line} --resume") is None


def test_an_adapted_model_isnt_left_without_its_record(call, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_text", lambda *_, **__: signal.raise_signal(signal.SIGINT))
        with taking_ctrl_c():
            assert call(WRITERS[-1]) == 130
    assert os.listdir("out") == [".lock"]  # noqa: PTH208


def test_no_mask_is_left_to_bar_a_second_try(call, easy, monkeypatch):
    from glyphstream.trainers.benchmark.cases import save_untrained

    save_untrained(easy.override({"train.task": "segment"}), Path("a.ckpt"))
    line, rename = "segment a.ckpt {photographs} --out out", Path.replace
    with monkeypatch.context() as patch, taking_ctrl_c():
        patch.setattr(
            Path, "replace", lambda *paths: (rename(*paths), signal.raise_signal(signal.SIGINT))
        )
        assert call(line) == 130
    assert files() == {"a.ckpt"}
    assert call(line) is None


@pytest.mark.parametrize("line", WRITERS + SLOW_WRITERS)
def test_a_read_only_folder_is_refused_before_the_work(call, line):
    Path().chmod(0o555)
    user = os.getuid()
    os.setreuid(user or 65534, -1)  # root may write anywhere, so access is judged for another
    try:
        message = call(line)
    finally:
        os.setreuid(user, -1)
    assert message.startswith(f"Error: {Path.cwd()} is read-only. Change its permissions")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("line", WRITERS + SLOW_WRITERS)
def test_a_link_to_a_disk_that_is_not_there_is_refused_before_the_work(call, line):
    Path("out").symlink_to("unmounted")
    assert "out is a link that leads nowhere" in call(line)
    assert list(Path().iterdir()) == [Path("out")]


@pytest.mark.parametrize("line", [line for line in WRITERS + SLOW_WRITERS if "train" not in line])
def test_a_url_doesnt_become_a_folder(call, line):
    assert "Only `train` writes to a URL" in call(line.replace(" out", " store://out"))
    assert list(Path().iterdir()) == []


def test_another_failure_of_a_file_is_told_in_words(call):
    name = "x" * 250 + ".png"
    assert call(f"preview {{easy}} --count 1 --out {name}") == f"Error: {name}: File name too long."


def test_output_that_finds_no_room_is_an_error(call, monkeypatch):
    with Path("list.txt").open("w") as file, room_for(10), monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", file)
        assert call("recipes greek-stone").startswith("Error: File too large")


@contextmanager
def taking_ctrl_c():
    """Tests may run in the background, where it is ignored."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def pressed_twice(tidied):
    try:
        signal.raise_signal(signal.SIGINT)
    finally:
        signal.raise_signal(signal.SIGINT)
        tidied.append(True)


def turned_into_another_error(tidied):
    tidied.append(True)
    with suppress(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)
    raise SystemError("a result with an exception set")


def swallowed_by_a_destructor(tidied):
    tidied.append(True)
    type("Doomed", (), {"__del__": lambda _: signal.raise_signal(signal.SIGINT)})()
    for _ in range(500):
        time.sleep(0.01)


@pytest.mark.parametrize(
    "job", [pressed_twice, turned_into_another_error, swallowed_by_a_destructor]
)
def test_ctrl_c_ends_a_command_in_good_order_wherever_it_lands(job, capsys):
    with taking_ctrl_c(), pytest.raises(SystemExit, match="130"), without_tracebacks():
        job(tidied := [])
    assert (tidied, capsys.readouterr().err) == ([True], "Interrupted.\n")


def test_ctrl_c_lets_ray_start_so_that_all_of_it_can_be_stopped(monkeypatch):
    from glyphstream.services import cluster

    done = []
    monkeypatch.setattr(cluster.ray, "is_initialized", lambda: False)
    monkeypatch.setattr(cluster.ray, "shutdown", lambda **_: done.append("stopped"))
    monkeypatch.setattr(
        cluster, "_start", lambda _: (signal.raise_signal(signal.SIGINT), done.append("started"))
    )
    with taking_ctrl_c(), pytest.raises(KeyboardInterrupt), cluster.connect("local"):
        done.append("worked")
    assert done == ["started", "stopped"]


def test_a_fault_of_ours_keeps_its_traceback():
    with pytest.raises(ValueError, match="ours"), without_tracebacks():
        raise ValueError("ours")


def test_a_read_only_install_with_a_read_only_home_renders_on_ray(command, stone, tmp_path):
    apart = ["unshare", "--mount", *["--map-root-user"] * bool(os.getuid()), "sh", "-ec"]
    if subprocess.run(f"{shlex.join(apart)} true", shell=True, capture_output=True).returncode:
        pytest.skip("needs `unshare`, and the right to a mount namespace")
    Generator(stone).render([0])  # so that the cache has the kernels
    (home := tmp_path / "home").mkdir()
    places = Path(cli.__file__).parents[1], sys.prefix, user_cache_path(), home
    mounts = [f"mount --bind -o ro {each} {each}" for each in map(shlex.quote, map(str, places))]
    job = f"{shlex.quote(command)} export aramaic-stone --out out --samples 9 --workers 1"
    done = subprocess.run(
        [*apart, "; ".join([*mounts, job])],
        env=os.environ | {"HOME": str(home)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert (done.returncode, done.stderr) == (0, "9 of 9 samples\n")
    assert len(list(tmp_path.glob("out/*.parquet"))) == 1
