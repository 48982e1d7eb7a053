"""Refusing what a cluster can never place, where Ray would wait for ever."""

import time
from typing import Any

import ray
from ray._private.state import state

from glyphstream.schemas import InputError

from .queue import MAX_WORKERS

_JOIN_SECONDS = 10  # machines that `ray up` has just started may still be joining


def capacity(resource: str) -> float:
    """What the cluster has, or can have if its autoscaler adds all that it may."""
    allowed = state.get_max_resources_from_cluster_config() or {}
    return max(ray.cluster_resources().get(resource, 0), allowed.get(resource, 0))


def renderer_cpus() -> int:
    """How far a pool may grow by default: not so far that GPU machines are rented to render."""
    groups = [group for group in _groups() if not group.resources.get("GPU")]
    if any(group.max_count == -1 and group.resources.get("CPU") for group in groups):
        return MAX_WORKERS
    possible = sum(group.max_count * group.resources.get("CPU", 0) for group in groups)
    return min(int(max(1, possible, ray.cluster_resources().get("CPU", 0))), MAX_WORKERS)


def machines_with(resource: str, amount: int) -> float:
    """How many machines have `amount` of a resource, now or once the autoscaler has added them."""
    present = sum(n["Alive"] and n["Resources"].get(resource, 0) >= amount for n in ray.nodes())
    counts = [group.max_count for group in _groups() if group.resources.get(resource, 0) >= amount]
    return float("inf") if -1 in counts else max(present, sum(counts))


def require(purpose: str, resource: str, amount: int, machines: int | None = None) -> None:
    """Require `amount` of a resource in all, or on each of so many `machines`."""
    deadline = time.monotonic() + _JOIN_SECONDS
    while True:
        found = machines_with(resource, amount) if machines else capacity(resource)
        if found >= (machines or amount):
            return
        if time.monotonic() > deadline:
            wanted = (
                f"{machines} machines with {amount} {resource}"
                if machines
                else f"{amount} {resource}"
            )
            raise InputError(
                f"{purpose} needs {wanted}, but the cluster has {found:g} and cannot add more. "
                "Ask for fewer, or see with `ray status` whether every machine has joined."
            )
        time.sleep(0.5)


def _groups() -> list[Any]:
    """The kinds of machine that the autoscaler may add."""
    config = state.get_cluster_config()
    return list(config.node_group_configs) if config else []
