"""Served pools on a real cluster: a head with two CPUs, and a node that comes and goes."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import psutil
import pytest
import ray
from ray._private.internal_api import get_memory_info_reply
from ray._private.state import state
from ray.cluster_utils import Cluster

from glyphstream import services
from glyphstream.schemas import InputError
from glyphstream.services import Stream, capacity
from glyphstream.services.cluster import loopback_only
from glyphstream.services.pool import Pool
from glyphstream.services.queue import PARCEL_BYTES

SMALL = {"batch_size": 64, "queue_bytes": 2**23}


@pytest.fixture(scope="module")
def cluster():
    with loopback_only():
        cluster = Cluster(initialize_head=True, connect=True, head_node_args={"num_cpus": 2})
        yield cluster
        ray.shutdown()
        cluster.shutdown()


@pytest.fixture(scope="module")
def served(cluster):
    services.serve(min_workers=1, max_workers=3)
    until(lambda: services.status().workers == 1)


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def process_of(worker):
    return psutil.Process(ray.get(worker.actor.__ray_call__.remote(lambda _: os.getpid())))


def read(stream, batches, until_true):
    """Read as fast as it comes, and check each batch against rendering it here now and then."""
    quiet = Stream(stream.recipe, samples=stream.plan.samples, batch_size=64, workers=0)
    deadline = time.monotonic() + 90
    while not until_true():
        assert time.monotonic() < deadline
        quiet.position = stream.position
        assert list(islice(batches, 40))[:1] == list(islice(quiet, 1))


def test_what_can_never_be_placed_is_refused(served, stone, monkeypatch):
    monkeypatch.setattr(capacity, "_JOIN_SECONDS", 0)
    with pytest.raises(InputError, match="needs 50 CPU, but the cluster has 2"):
        services.serve("large", min_workers=50)
    with pytest.raises(InputError, match="needs 3 machines with 1 CPU, but the cluster has 1"):
        capacity.require("Training", "CPU", 1, machines=3)
    with pytest.raises(InputError, match="running already"):
        services.serve()
    with pytest.raises(InputError, match=r"no pool named 'defualt'\. Did you mean 'default'"):
        next(iter(Stream(stone, samples=9, pool="defualt")))


def test_the_pool_grows_onto_a_new_node_and_loses_nothing_to_faults(cluster, served, stone):
    with Pool.open() as pool, Stream(stone, samples=10**9, pool=pool, **SMALL) as stream:
        batches, roster = iter(stream), lambda: pool.dispatcher.roster.workers
        read(stream, batches, lambda: (len(roster()), services.status().starting) == (2, 1))
        node = cluster.add_node(num_cpus=1)  # as the autoscaler does for the one that waits
        read(stream, batches, lambda: len(roster()) == 3)

        quiet = Stream(stone, samples=10**9, batch_size=64, workers=0)
        stopped, killed = (process_of(each) for each in roster() if each.node != node.node_id)
        for fault in (stopped.suspend, lambda: cluster.remove_node(node, False), killed.kill):
            quiet.position = stream.position
            fault()
            assert list(islice(batches, 100)) == list(islice(quiet, 100))
        until(lambda: not stopped.is_running() or stopped.status() == psutil.STATUS_ZOMBIE)


def test_two_hungry_jobs_share_evenly_and_then_the_pool_shrinks(served, stone):
    done = threading.Event()
    recipes = [stone, stone.override({"seed": 1})]
    with (
        Stream(recipes[0], samples=10**9, pool="default", **SMALL) as first,
        Stream(recipes[1], samples=10**9, pool="default", **SMALL) as second,
        ThreadPoolExecutor(2) as threads,
    ):
        reading = [threads.submit(any, (done.is_set() for _ in each)) for each in (first, second)]
        try:
            until(lambda: services.status().workers >= 2 and first.position and second.position)
            before = first.position, second.position
            time.sleep(6)
            shares = first.position - before[0], second.position - before[1]
            jobs = services.status().jobs
        finally:
            done.set()
        assert all(each.result() for each in reading)
    assert 0.4 < shares[0] / sum(shares) < 0.6
    assert [job.samples_per_second > 0 and job.trainer_wait > 0.5 for job in jobs] == [True, True]
    assert services.status().jobs == []
    until(lambda: (services.status().workers, services.status().starting) == (1, 0))


def test_two_jobs_with_one_recipe_each_get_their_whole_stream(served, stone):
    with (
        Stream(stone, samples=1000, pool="default", **SMALL) as first,
        Stream(stone, samples=1000, pool="default", **SMALL) as second,
    ):
        alone = Stream(stone, samples=1000, workers=0, **SMALL)
        for ours, theirs, expected in zip(first, second, alone, strict=True):
            assert ours == theirs == expected


def test_a_killed_reader_frees_what_it_held(cluster, served):
    script = (
        "import time; from glyphstream.schemas import Recipe;"
        "from glyphstream.services import Stream;"
        f"stream = Stream(Recipe(), samples=10**9, address='{cluster.address}');"
        "batch = next(iter(stream)); time.sleep(300)"
    )

    def stored():
        return get_memory_info_reply(state).store_stats.object_store_bytes_used

    one_parcel = stored() + 1.1 * PARCEL_BYTES
    with subprocess.Popen([sys.executable, "-c", script]) as reader:
        try:
            until(lambda: any(job.queue_depth for job in services.status().jobs))
            until(lambda: stored() > one_parcel)
            time.sleep(2)  # for the rest of its queue to fill
        finally:
            reader.send_signal(signal.SIGKILL)
    # Ray at times goes on counting one parcel of the several that were held.
    until(lambda: not services.status().jobs and stored() < one_parcel)


def test_stopping_the_pool_ends_its_jobs_with_the_reason(cluster, served, stone, cli):
    told = json.loads(cli("status", "--address", cluster.address, "--json").stdout)
    assert (told["workers"] >= 1, told["jobs"]) == (True, [])  # it may not have shrunk yet
    with Stream(stone, samples=10**9, pool="default", **SMALL) as stream:
        next(iter(stream))
        services.stop()
        with pytest.raises(InputError, match="'default' was stopped"):
            any(False for _ in stream)
