"""Starting the other DDP ranks of a run on this machine.

Lightning's own launcher runs the user's whole script again, which a notebook cannot do, and meets
through a port that is open to the network. These ranks run only our module and meet through a file.
"""

import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import torch.distributed as distributed
from pytorch_lightning.plugins.environments import LightningEnvironment

from glyphstream.schemas import InputError

_MOST_REPORT_BYTES = 4096  # a pipe holds these without a reader
_EXIT_SECONDS = 5


class LocalRank(LightningEnvironment):
    """Tells Lightning that this process is one of several that are running already."""

    def __init__(self, rank: int) -> None:
        super().__init__()
        self._rank = rank

    @property
    def creates_processes_externally(self) -> bool:
        return True

    def local_rank(self) -> int:
        return self._rank

    def node_rank(self) -> int:
        return 0


@contextmanager
def lead(module: str, arguments: list[str], world_size: int, accelerator: str) -> Iterator[None]:
    """Be rank 0, while `python -m module ARGUMENTS... MEETING RANK` runs each of the others."""
    with ExitStack() as cleanup:
        meeting = str(Path(cleanup.enter_context(tempfile.TemporaryDirectory())) / "ranks")
        followers = []
        for rank in range(1, world_size):
            command = [sys.executable, "-P", "-m", module, *arguments, meeting, str(rank)]
            # A session of its own keeps Ctrl-C from it: closing its input is what ends it.
            follower = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
            followers.append(cleanup.enter_context(follower))
        if not all(follower.stdout and follower.stdout.readline() for follower in followers):
            raise RuntimeError("A training rank failed to start. Its error is above.")
        with _group(meeting, 0, world_size, accelerator):
            try:
                yield
            except RuntimeError as error:
                if _is_lost_rank(error) and (cause := _first_failure(followers)):
                    raise InputError(cause) from None
                raise
            finally:
                for follower in followers:
                    follower.kill()


@contextmanager
def follow(meeting: str, rank: int, world_size: int, accelerator: str) -> Iterator[None]:
    """Tell rank 0 that this rank is ready, join it, and exit as soon as it is gone. An error goes
    to rank 0, which shows it unless its own came first."""
    threading.Thread(target=_exit_with_leader, daemon=True).start()
    print(flush=True)
    to_leader = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with _group(meeting, rank, world_size, accelerator):
        try:
            yield
        except Exception as error:
            if not _is_lost_rank(error):
                report = str(error) if isinstance(error, InputError) else traceback.format_exc()
                os.write(to_leader, report.encode(errors="replace")[-_MOST_REPORT_BYTES:])
            os._exit(1)


def _is_lost_rank(error: Exception) -> bool:
    return isinstance(error, RuntimeError) and bool(re.search(r"(?i)gloo|nccl", str(error)))


def _first_failure(followers: list[subprocess.Popen[bytes]]) -> str | None:
    """A rank that has only lost another exits with status 1, and says nothing."""
    for rank, follower in enumerate(followers, 1):
        with suppress(subprocess.TimeoutExpired):
            status = follower.wait(_EXIT_SECONDS)
            if follower.stdout and (report := follower.stdout.read()):
                return f"Training rank {rank} failed: {report.decode(errors='replace')}"
            if status < 0:
                return f"Training rank {rank} was killed, perhaps for want of memory."
    return None


@contextmanager
def _group(meeting: str, rank: int, world_size: int, accelerator: str) -> Iterator[None]:
    loopback = socket.if_indextoname(1)
    with patch.dict(os.environ, GLOO_SOCKET_IFNAME=loopback, NCCL_SOCKET_IFNAME=loopback):
        backend = "nccl" if accelerator == "cuda" else "gloo"
        store = distributed.FileStore(meeting, world_size)
        distributed.init_process_group(backend, store=store, rank=rank, world_size=world_size)
        try:
            yield
        finally:
            distributed.destroy_process_group()


def _exit_with_leader() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)
