"""Which Ray cluster a job means. Apart from `cluster`, so that asking doesn't load Ray."""

import os


def named_address(given: str | None) -> str | None:
    return given or os.environ.get("RAY_ADDRESS") or None
