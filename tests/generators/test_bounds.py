"""No valid recipe makes a kernel reach outside an array.

numba takes its bounds check from the environment, so this file runs itself in a process of its own.
"""

import gc
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from glyphstream.generators.kernels.filters import copy


def test_no_kernel_reaches_outside_an_array():
    checked = {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "0"}  # optimising would take twice as long
    subprocess.run([sys.executable, __file__], env=os.environ | checked, check=True, timeout=900)


if __name__ == "__main__":
    gc.set_threshold(100_000)  # the compiler makes many objects and little garbage
    with pytest.raises(IndexError):
        copy(np.zeros(4, np.float32), np.zeros(4, np.float32)[:3])
    properties = str(Path(__file__).with_name("test_any_recipe.py"))
    # numba warns of each kernel that it cannot cache with the check in it.
    sys.exit(pytest.main([properties, "-q", "-p", "no:cacheprovider", "-W", "ignore"]))
