"""Lightning's data module, the classifier, and the commands that train and use it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .datamodule import StreamDataModule
    from .inference import evaluate, predict
    from .predictor import Predictor
    from .training import train

__all__ = ["Predictor", "StreamDataModule", "evaluate", "predict", "train"]

_MODULES = {
    "Predictor": "predictor",
    "StreamDataModule": "datamodule",
    "evaluate": "inference",
    "predict": "inference",
    "train": "training",
}


def __getattr__(name: str) -> Any:
    """Import on first use: reading a photograph shouldn't wait for Lightning and Ray."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
