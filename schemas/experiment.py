"""An experiment's folder: what it is about, and a file for each finished trial."""

from typing import Any

from pydantic import BaseModel

FORMAT = 1


class Subject(BaseModel):
    """`experiment.json`."""

    format: int = FORMAT
    command: str
    settings: dict[str, Any]
    """What all of its trials share. More trials can be added only with the same."""


class Finished(BaseModel):
    """`trials/<key>.json`."""

    format: int = FORMAT
    config: dict[str, Any]
    result: dict[str, Any]
    seconds: float
    node: str
    release: str
