"""Refusing what a cluster can never place, where Ray would wait for ever."""

import time

import ray
from ray._private.state import state

from glyphstream.schemas import InputError

_JOIN_SECONDS = 10  # machines that `ray up` has just started may still be joining


def capacity(resource: str) -> float:
    """What the cluster has, or can have if its autoscaler adds all that it may."""
    allowed = state.get_max_resources_from_cluster_config() or {}
    return max(ray.cluster_resources().get(resource, 0), allowed.get(resource, 0))


def machines_with(resource: str, amount: int) -> float:
    """How many machines have `amount` of a resource, now or once the autoscaler has added them."""
    present = sum(n["Alive"] and n["Resources"].get(resource, 0) >= amount for n in ray.nodes())
    config = state.get_cluster_config()
    groups = config.node_group_configs if config else []
    counts = [group.max_count for group in groups if group.resources.get(resource, 0) >= amount]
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
