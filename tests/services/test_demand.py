import asyncio

import pytest

from glyphstream.schemas.pool import JobStatus, Report
from glyphstream.services.demand import Readers, Sizer
from glyphstream.services.renderer import FairTurns


def job(wait):
    return [JobStatus("a", 1, 100, 0, wait)]


def test_readers_add_up_to_jobs_until_they_fall_silent():
    readers = Readers()
    readers.add(Report("a", "rank 0", seconds=0.5, waited=0.5, samples=100, queued=7), now=0)
    readers.add(Report("a", "rank 1", seconds=1.0, waited=0.0, samples=100, queued=1), now=5)
    assert readers.jobs(now=5) == [JobStatus("a", 2, 300, 8, 0.5)]
    assert readers.jobs(now=7) == [JobStatus("a", 1, 100, 1, 0)]


def test_a_pool_grows_only_while_more_renderers_would_help():
    sizer = Sizer(0, 10)
    assert sizer.size(job(1), ready=0, busy=0, now=0) == 1
    assert sizer.size(job(0.5), ready=1, busy=0.2, now=1) == 1  # the network is the limit
    assert sizer.size(job(0.5), ready=4, busy=1, now=2) == 6
    assert sizer.size(job(0.5), ready=4, busy=1, now=3) == 6  # those two are still starting
    assert sizer.size(job(0.5), ready=9, busy=1, now=4) == 10


def test_a_pool_shrinks_after_a_while_to_what_is_needed():
    sizer = Sizer(2, 10)
    sizer.size(job(1), ready=10, busy=1, now=0)
    assert sizer.size(job(0), ready=10, busy=0.3, now=5) == 10
    assert sizer.size(job(0), ready=10, busy=0.3, now=11) == 5
    assert sizer.size([], ready=5, busy=0, now=12) == 2


def test_time_is_shared_evenly_however_much_each_job_asks_for():
    turns, used = FairTurns(), {"many and slow": 0.0, "few and quick": 0.0}

    async def ask(name, seconds):
        while sum(used.values()) < 100:
            await turns.wait(name)
            await asyncio.sleep(0)
            used[name] += seconds
            turns.finish(name, seconds)

    async def both():
        slow = [ask("many and slow", 0.5) for _ in range(12)]
        await asyncio.gather(*slow, ask("few and quick", 0.05), ask("few and quick", 0.05))

    asyncio.run(both())
    assert used["few and quick"] == pytest.approx(50, abs=2)
