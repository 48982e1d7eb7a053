"""Commands for a shared pool of renderers."""

from .. import console, output
from ..options import Address, Json


def serve(
    *,
    name: str = "default",
    min_workers: int = 1,
    max_workers: int | None = None,
    address: Address = None,
    stop: bool = False,
) -> None:
    """Keep a pool of renderers that several jobs share.

    On a cluster the pool stays when this returns. Without one, it runs until it is stopped.

    Parameters
    ----------
    name
        What jobs give as `--pool`.
    min_workers
        The pool never shrinks below this.
    max_workers
        Nor grows above this. By default, the CPUs that the cluster has, or can add without GPUs.
    stop
        End the pool.
    """
    from glyphstream import services

    if stop:
        services.stop(name, address=address)
        print(f"Stopped the pool '{name}'.")
        return
    services.serve(
        name,
        min_workers=min_workers,
        max_workers=max_workers,
        address=address,
        on_ready=output.serving,
    )


def status(*, name: str = "default", address: Address = None, json: Json = False) -> None:
    """Show a pool's workers and jobs.

    Parameters
    ----------
    name
        The pool.
    """
    from glyphstream import services

    with console.results_only():
        found = services.status(name, address=address)
    output.status(found, json)
