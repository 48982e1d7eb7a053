"""Starting, finding and stopping pools. A served pool has a name, and outlives who started it."""

import os
import re
import socket
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import ray
from platformdirs import user_state_path
from ray._private.utils import read_ray_address

from glyphstream.schemas import InputError
from glyphstream.schemas.errors import require_count, suggest
from glyphstream.schemas.pool import PoolStatus

from . import capacity
from .address import named_address
from .cluster import Cluster, connect
from .files import replacing
from .manager import Manager
from .queue import DEFAULT_POOL, MAX_WORKERS

_NAMESPACE = "glyphstream"
_PRIVATE = "private-"
_ANSWER_SECONDS = 120


def serve(
    name: str = DEFAULT_POOL,
    *,
    min_workers: int = 1,
    max_workers: int | None = None,
    address: str | None = None,
    on_ready: Callable[[PoolStatus], None] = lambda status: None,
) -> None:
    """Keep a pool that jobs can share. It may grow to `max_workers`, or to the cluster's CPUs.

    On a cluster this returns, and the pool stays. Without one it starts a Ray on loopback, and
    blocks until the pool is stopped.
    """
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]{0,62}", name, re.ASCII) or name.startswith(_PRIVATE):
        raise InputError(f"'{name}' cannot name a pool. Use letters, digits, '.', '_' and '-'.")
    require_count("min_workers", min_workers, 0, MAX_WORKERS)
    if max_workers is not None:
        require_count("max_workers", max_workers, max(1, min_workers), MAX_WORKERS)
    if not address and _local_cluster(name):
        raise _taken(name)
    with connect(address) as cluster:
        most = max_workers or max(capacity.renderer_cpus(), min_workers)
        manager = start_manager(name, min_workers, most, reserve=not cluster.embedded)
        if not cluster.embedded:
            on_ready(ask_status(manager))
            return
        _leave_note(name, cluster)
        try:
            on_ready(ask_status(manager))
            while find_manager(name):
                time.sleep(0.5)
        finally:
            _note_of(name).unlink(missing_ok=True)


def status(name: str = DEFAULT_POOL, *, address: str | None = None) -> PoolStatus:
    with connect(locate(name, address)):
        return ask_status(require_manager(name))


def stop(name: str = DEFAULT_POOL, *, address: str | None = None) -> None:
    """End a pool. Jobs that are attached to it stop with an error."""
    with connect(locate(name, address)):
        ray.kill(require_manager(name))
        while find_manager(name):
            time.sleep(0.1)


def private_name() -> str:
    """For a pool that ends with the process that starts it."""
    return _PRIVATE + uuid.uuid4().hex[:12]


def start_manager(name: str, least: int, most: int, *, reserve: bool) -> Any:
    """`reserve` gives each renderer a CPU of its own."""
    if reserve:
        capacity.require("The pool", "CPU", max(least, 1))
    kind: Any = ray.remote(Manager).options(
        name=name,
        namespace=_NAMESPACE,
        lifetime=None if name.startswith(_PRIVATE) else "detached",
        num_cpus=0,
        resources={"node:__internal_head__": 0.001},  # the one machine that is never a spot node
        enable_task_events=False,
        max_restarts=-1,
        max_task_retries=-1,
    )
    try:
        return kind.remote(name, least, most, int(reserve))
    except ray.exceptions.ActorAlreadyExistsError:
        raise _taken(name) from None


def find_manager(name: str) -> Any:
    with suppress(ValueError):
        return ray.get_actor(name, _NAMESPACE)
    return None


def require_manager(name: str) -> Any:
    if manager := find_manager(name):
        return manager
    actors: Any = ray.util.list_named_actors(all_namespaces=True)
    names = [each["name"] for each in actors if each["namespace"] == _NAMESPACE]
    served = [each for each in names if not each.startswith(_PRIVATE)]
    hint = suggest(name, served) if served else "Start one with `glyphstream serve`."
    raise InputError(f"The cluster has no pool named '{name}'. {hint}")


def ask_status(manager: Any) -> PoolStatus:
    return ray.get(manager.status.remote(), timeout=_ANSWER_SECONDS)


def locate(name: str, address: str | None) -> Cluster | str | None:
    """Where to look for a served pool. With no address, that is on this machine."""
    if named_address(address) or ray.is_initialized():
        return address
    if found := _local_cluster(name) or read_ray_address():  # which `ray start` leaves
        return found
    prefix = _note_of("")
    names = [note.name.removeprefix(prefix.name) for note in prefix.parent.glob(f"{prefix.name}*")]
    running = [each for each in names if _local_cluster(each)]
    hint = suggest(name, running) if running else "Start `glyphstream serve`, or give an --address."
    raise InputError(f"No pool named '{name}' is running on this machine. {hint}")


def _local_cluster(name: str) -> Cluster | None:
    """The Ray of a `serve` that runs on this machine without a cluster."""
    with suppress(OSError, ValueError):
        process, address = _note_of(name).read_text().split()
        os.kill(int(process), 0)
        return Cluster(address, embedded=True)
    return None


def _leave_note(name: str, cluster: Cluster) -> None:
    try:
        with replacing(_note_of(name)) as partial:
            partial.write_text(f"{os.getpid()} {cluster.address}")
    except OSError as error:
        error.add_note("Jobs find the pool by a note there. XDG_STATE_HOME moves it.")
        raise


def _note_of(name: str) -> Path:
    return user_state_path("glyphstream") / "pools" / f"{socket.gethostname()}-{name}"


def _taken(name: str) -> InputError:
    return InputError(
        f"A pool named '{name}' is running already. Choose another --name, or end it with "
        f"`glyphstream serve --stop --name {name}`."
    )
