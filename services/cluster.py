"""Reaching Ray: the user's cluster, or one of our own that talks to nothing but loopback."""

import atexit
import logging
import os
import re
import secrets
import shutil
import signal
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from unittest.mock import patch

import ray
from ray._private import ray_constants
from ray._private.authentication.authentication_token_setup import ensure_token_if_auth_enabled
from ray._private.node import Node

from glyphstream.schemas import InputError

from .address import named_address

_CONNECT_SECONDS = 10
_LEAST_FREE_BYTES = 4 * 2**20  # for its logs; with no room Ray hangs, or dies without a cause
_TOKEN = "RAY_AUTH_TOKEN"


@dataclass(frozen=True)
class Cluster:
    """Where a Ray is, in a form that another rank on this machine can connect to."""

    address: str
    embedded: bool
    token: str | None = field(default=None, repr=False)
    """If it is in no file."""


class _Connection:
    """A process has one connection to Ray, which lasts while anything holds it."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._cleanup = ExitStack()
        self._holders = 0
        self._embedded = False
        atexit.register(self._cleanup.close)

    @contextmanager
    def hold(self, cluster: Cluster | None, show_logs: bool) -> Iterator[Cluster]:
        try:
            with self._lock:
                self._holders += 1
                if not ray.is_initialized():
                    self._open(cluster, show_logs)
            token = os.environ.get(_TOKEN) if self._embedded else None
            yield Cluster(ray.get_runtime_context().gcs_address, self._embedded, token)
        finally:
            with self._lock:
                self._holders -= 1
                if not self._holders:
                    self._embedded = False
                    self._cleanup.close()

    def _open(self, cluster: Cluster | None, show_logs: bool) -> None:
        self._embedded = cluster is None or cluster.embedded
        with loopback_only() if self._embedded else nullcontext():
            if cluster is None:
                folder = self._cleanup.enter_context(_folder_for_logs())
                self._cleanup.callback(ray.shutdown, wait_for_processes=True)
                with _uninterrupted():
                    _start(folder)
            else:
                if cluster.token:
                    os.environ[_TOKEN] = cluster.token
                self._cleanup.callback(ray.shutdown)
                _join(cluster.address, show_logs)


_CONNECTION = _Connection()


def connect(
    where: Cluster | str | None = None, *, show_logs: bool = False
) -> AbstractContextManager[Cluster]:
    """Use the Ray that this process has, else the one at `where` or RAY_ADDRESS, else start one.

    What this starts or joins ends with the last `with` block. The caller's own Ray is left alone.
    """
    where = where if isinstance(where, Cluster) else named_address(where)
    if where == "local":
        where = None
    cluster = Cluster(where, embedded=False) if isinstance(where, str) else where
    return _CONNECTION.hold(cluster, show_logs)


@contextmanager
def loopback_only() -> Iterator[None]:
    """Ray binds the outward address unless its clusters are off. It reads that switch on import,
    which the user may have done already, so the constant is set along with the variable."""
    with (
        patch.dict(os.environ, RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0"),
        patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        # The API server asks cloud metadata addresses where it runs, even with statistics off.
        patch.object(Node, "start_api_server"),
    ):
        yield


def _folder_for_logs() -> tempfile.TemporaryDirectory[str]:
    parent = os.environ.get("RAY_TMPDIR", "/tmp")  # a socket's path must be short
    if not os.access(parent, os.W_OK) or shutil.disk_usage(parent).free < _LEAST_FREE_BYTES:
        raise InputError(
            f"Ray keeps its logs in {parent}, which is missing, read-only or full. Set RAY_TMPDIR "
            "to another folder with a short path."
        )
    return tempfile.TemporaryDirectory("", "gs-", parent, ignore_cleanup_errors=True)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until the end. A Ray that is half started leaves its agents behind."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    presses: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if presses:
            signal.raise_signal(signal.SIGINT)


def _start(folder: str) -> None:
    try:
        ensure_token_if_auth_enabled()
    except RuntimeError:  # the home folder is read-only or full
        os.environ[_TOKEN] = secrets.token_hex(32)
    ray.init(
        address="local",
        include_dashboard=False,
        log_to_driver=False,
        logging_level=logging.ERROR,
        _temp_dir=folder,
        _system_config={
            "automatic_object_spilling_enabled": False,
            # At once, so that the next batch reuses the same pages and doesn't fault in new ones.
            "free_objects_period_milliseconds": 0,
            "enable_metrics_collection": False,
            "prestart_worker_first_driver": False,
            "enable_worker_prestart": False,
        },
    )


def _join(address: str, show_logs: bool) -> None:
    try:
        if match := re.fullmatch(
            r"\[?([^/]+?)\]?:(\d{1,5})", address
        ):  # or Ray retries for minutes
            socket.create_connection((match[1], int(match[2])), _CONNECT_SECONDS).close()
        ray.init(address=address, log_to_driver=show_logs, logging_level=logging.ERROR)
    except (OSError, OverflowError, ValueError) as error:
        raise InputError(
            f"Cannot join a Ray cluster at '{address}' ({error}). Give its head's host:port."
        ) from error
