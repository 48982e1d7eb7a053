"""The command that opens the studio."""

import sys
import threading
from pathlib import Path

from .. import console
from ..options import Address, Overrides, Pool, SkipUnusable


def studio(
    recipe: str | None = None,
    /,
    *,
    real: Path | None = None,
    run: str | None = None,
    port: int = 8750,
    host: str = "127.0.0.1",
    files: list[Path] | None = None,
    no_browser: bool = False,
    address: Address = None,
    pool: Pool = None,
    overrides: Overrides = None,
    skip_unusable: SkipUnusable = False,
) -> None:
    """See and tune a recipe in the browser, beside your photographs.

    Parameters
    ----------
    recipe
        A built-in recipe's name, or a YAML file. By default the run's, or else `aramaic-stone`.
    real
        Photographs to show beside the samples of their classes.
    run
        A trained classifier, whose guesses and mistakes to show.
    port
        0 is any that is free.
    host
        The address to listen on. Any but loopback needs a token, which is printed.
    files
        A folder whose fonts, texts and photographs the page may name. Can be repeated.
    no_browser
        Only print the address.
    """
    import webbrowser

    from glyphstream import services
    from glyphstream.schemas.recipe_files import parse_assignments
    from glyphstream.schemas.run import RunFolder

    reader = None
    if run:
        from glyphstream.trainers import Predictor

        (reader := Predictor(run)).require_task("classify")
        own = RunFolder(Path(run)).recipe
        recipe = recipe or (str(own) if own.is_file() else None)

    def announce(url: str) -> None:
        print(f"The studio is at {url} until Ctrl-C.", flush=True)
        if sys.stdout.isatty() and not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    console.first_use_notice()
    services.open_studio(
        recipe or "aramaic-stone",
        parse_assignments(overrides or []),
        real=real,
        skip_unusable=skip_unusable,
        reader=reader,
        files=files or (),
        host=host,
        port=port,
        address=address,
        pool=pool,
        on_ready=announce,
        on_unusable=console.left_out,
    )
