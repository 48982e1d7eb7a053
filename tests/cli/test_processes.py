"""What a real two-rank run does to the machine: its sockets, its files and its processes."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psutil
import pytest


@pytest.fixture
def training(command, easy, tmp_path):
    (tmp_path / "easy.yaml").write_text(easy.to_yaml())
    return [command, "train", tmp_path / "easy.yaml", "--out", tmp_path / "run", "--devices", "2"]


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not on PATH")
def test_a_run_learns_on_loopback_alone(training, tmp_path):
    blur = {"name": "Blur", "args": {"p": 0.01}}  # so that each process imports albumentations
    training += ["--set", f"augment=[{json.dumps(blur)}]"]
    calls = "trace=bind,connect,listen,sendto,sendmsg,sendmmsg"
    strace = [
        "strace",
        "-f",
        "--seccomp-bpf",
        "-qq",
        "-s",
        "0",
        "-e",
        calls,
        "-o",
        tmp_path / "calls",
    ]
    record = json.loads(subprocess.check_output([*strace, *training, "--json"], timeout=400))
    assert (record["devices"], record["status"]) == (2, "finished")
    assert record["validation"]["top1"] > 0.95

    pattern = r'(\w+)\(.*?(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"'
    addresses = set(re.findall(pattern, (tmp_path / "calls").read_text()))
    assert {call for call, _ in addresses} >= {"bind", "connect"}
    loopback = {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
    assert {(call, address) for call, address in addresses if address not in loopback} == set()


@pytest.mark.parametrize("ending", ["ctrl-c", "kill", "other rank killed"])
def test_nothing_outlives_a_run_that_is_stopped(training, tmp_path, ending):
    with tempfile.TemporaryDirectory(dir="/tmp") as ray_files, (tmp_path / "log").open("w") as log:
        leader = psutil.Popen(
            [*training, "--samples", str(10**12)],
            stderr=log,
            env=os.environ | {"RAY_TMPDIR": ray_files},
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        try:
            deadline = time.monotonic() + 180
            while not (tmp_path / "run/metrics.csv").exists():
                assert leader.poll() is None, (tmp_path / "log").read_text()
                assert time.monotonic() < deadline
                time.sleep(0.2)
            family = {" ".join(child.cmdline()): child for child in leader.children(recursive=True)}
            assert any("Renderer" in name for name in family)
            [other_rank] = [child for name, child in family.items() if "trainers.fit" in name]
            {
                "ctrl-c": lambda: os.killpg(leader.pid, signal.SIGINT),
                "kill": leader.kill,
                "other rank killed": other_rank.kill,
            }[ending]()
            status = leader.wait(60)
        finally:
            if leader.poll() is None:
                leader.kill()
        if ending == "kill":  # Ray's two agents call the dead head for a minute before they exit
            for name in [name for name in family if "Agent" in name]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    family.pop(name).kill()
        assert _survivors(family) == []
        assert status != 0
        if ending == "kill":
            return
        assert list(Path(ray_files).iterdir()) == []
    recorded = json.loads((tmp_path / "run/run.json").read_text())["status"]
    assert recorded == ("failed" if ending == "other rank killed" else "interrupted")
    told = (tmp_path / "log").read_text()
    assert "Traceback" not in told
    assert (status, told.splitlines()[-1]) == {
        "ctrl-c": (130, "Interrupted. Run it again with --resume to go on."),
        "other rank killed": (1, "Error: Training rank 1 was killed, perhaps for want of memory."),
    }[ending]


def _survivors(family):
    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 30
    while any(map(alive, family.values())) and time.monotonic() < deadline:
        time.sleep(0.2)
    return [name for name, process in family.items() if alive(process)]
