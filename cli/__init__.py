"""Parses, calls and prints. Each command is also a Python call."""

import atexit
import gc
import os
import sys


def main() -> None:
    """A user's mistake gets a message and exit status 1, never a traceback."""
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    atexit.register(gc.freeze)  # nor is a last sweep over them worth its tenth of a second
    from .commands import app

    try:
        app(result_action="return_none")
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (OSError, ValueError) as error:
        from glyphstream.schemas import InputError  # not above, so that --help needn't load it

        if not isinstance(error, InputError | OSError):
            raise
        sys.exit(f"Error: {error}")
