"""Starting the studio."""

import os
import secrets
import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import uvicorn

from glyphstream.generators import Generator
from glyphstream.schemas import InputError
from glyphstream.schemas.errors import require_count

from ..address import named_address
from ..allocator import keep_freed_memory
from .album import Reader, read_album
from .api import build_app
from .guards import Guard, is_loopback
from .press import Press
from .shelf import Shelf
from .views import OTHER_CLASSES, Views

TOKEN_VARIABLE = "GLYPHSTREAM_TOKEN"

_LEAST_TOKEN = 16


def open_studio(
    recipe: str | os.PathLike[str] = "aramaic-stone",
    overrides: dict[str, Any] | None = None,
    *,
    real: str | os.PathLike[str] | None = None,
    skip_unusable: bool = False,
    reader: Reader | None = None,
    files: Sequence[str | os.PathLike[str]] = (),
    host: str = "127.0.0.1",
    port: int = 8750,
    address: str | None = None,
    pool: str | None = None,
    on_ready: Callable[[str], Any] = print,
    on_unusable: Callable[[str], Any] = lambda reason: None,
) -> None:
    """Serve until interrupted. `on_ready` gets the page's URL, and port 0 is any that is free.

    Requests may name files below the folders in `files`. Beyond loopback they need the token in
    GLYPHSTREAM_TOKEN, or else the one that is made for the URL.
    """
    require_count("port", port, 0, 65535)
    folders, token = [Path(each) for each in files], _token(host)
    for missing in (folder for folder in folders if not folder.is_dir()):
        raise InputError(f"--files {missing} is not a folder. Check the path.")
    shelf = Shelf(os.fspath(recipe), overrides or {}, folders)
    album, skipped = read_album(Path(real), shelf.base(None), skip_unusable) if real else ([], [])
    for reason in skipped:
        on_unusable(reason)
    first = Generator(shelf.base(None))  # so that a fault in the recipe shows here
    with ExitStack() as held:
        listener = held.enter_context(_listen(host, port))
        keep_freed_memory()
        renderers = None
        if pool or named_address(address):
            from ..pool import Pool  # Ray is slow to import

            renderers = held.enter_context(Pool.open(None, address, pool, "studio"))
        press = Press(renderers)
        views = Views(press, album, reader)
        if reader and not views.reads(shelf.base(None)):
            on_unusable(OTHER_CLASSES)
        app = Guard(build_app(shelf, press, views), host, token)
        on_ready(_url(host, listener.getsockname()[1], token))
        settings = uvicorn.Config(
            app,
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        press.warm_up(first)
        uvicorn.Server(settings).run([listener])


def _url(host: str, port: int, token: str | None) -> str:
    name = socket.gethostname() if host in ("0.0.0.0", "::") else host
    query = f"?token={token}" if token else ""
    return f"http://{f'[{name}]' if ':' in name else name}:{port}/{query}"


def _token(host: str) -> str | None:
    token = os.environ.get(TOKEN_VARIABLE)
    if token and (len(token) < _LEAST_TOKEN or not (token.isascii() and token.isalnum())):
        raise InputError(
            f"{TOKEN_VARIABLE} needs {_LEAST_TOKEN} letters and digits or more, or unset it."
        )
    return token or (None if is_loopback(host) else secrets.token_hex(16))


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. "
            "Choose another --port or --host."
        ) from error
    # asyncio does this only for sockets that it makes. Without it a small answer waits for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
