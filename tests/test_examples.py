import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "examples"
TORCHRUN = ["-m", "torch.distributed.run", "--nproc-per-node", "2"]


@pytest.mark.parametrize(
    ("launcher", "script", "expected"),
    [
        ([], "lightning_module.py", "val_loss"),
        (TORCHRUN, "torchrun.py", "epoch 0: 1001 samples seen once\nepoch 1: 1001 samples"),
        ([], "detector.py 40", "Letters found and named rightly"),
        ([], "map_style.py", "1000 distinct samples"),
        ([], "ray_data.py", "(500, 64, 64, 3) uint8\n(500, 64, 64, 3) uint8"),
    ],
)
def test_an_example_runs(tmp_path, monkeypatch, launcher, script, expected):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    name, *arguments = script.split()
    command = [sys.executable, *launcher, EXAMPLES / name, *arguments]
    assert expected in subprocess.check_output(command, cwd=tmp_path, text=True, timeout=240)
