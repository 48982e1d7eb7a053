import errno
import runpy

import pytest
from numba.core import caching

from glyphstream.generators.kernels import jit


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """A kernel that adds a number, as a new process would have it."""
    monkeypatch.setattr(jit, "_CACHE", tmp_path / "cache/kernels")

    def load(number):
        (tmp_path / "adding.py").write_text(f"def add(x):\n    return x + {number}")
        return jit.kernel(runpy.run_path(tmp_path / "adding.py", run_name="runpy")["add"])

    return load


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_cache_that_cannot_be_written_is_still_read(compiled, monkeypatch):
    assert compiled(1)(1) == 2
    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refuse)
    add = compiled(1)
    assert (add(1), add.stats.cache_hits.total()) == (2, 1)


def test_a_kernel_runs_with_no_cache_and_the_fix_is_told_once(compiled, tmp_path, capsys):
    (tmp_path / "cache").touch()
    assert (compiled(1)(1), compiled(20)(1)) == (2, 21)
    assert capsys.readouterr().err.count("Set NUMBA_CACHE_DIR") == 1


def test_a_save_that_is_cut_short_doesnt_bring_back_old_code(compiled, monkeypatch):
    assert compiled(1)(1) == 2
    monkeypatch.setattr(caching.IndexDataCacheFile, "_save_data", refuse)
    assert (compiled(20)(1), compiled(20)(1)) == (21, 21)
