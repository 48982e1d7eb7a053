"""Lightning's data module, torch's datasets, and the commands that train and use a classifier."""

from typing import TYPE_CHECKING

import lazy_loader

if TYPE_CHECKING:
    from .datamodule import StreamDataModule as StreamDataModule
    from .datasets import SampleDataset as SampleDataset
    from .datasets import StreamDataset as StreamDataset
    from .inference import evaluate as evaluate
    from .inference import predict as predict
    from .predictor import Predictor as Predictor
    from .training import train as train

# On first use, so that reading a photograph doesn't wait for Lightning and Ray.
__getattr__, __dir__, __all__ = lazy_loader.attach(
    __name__,
    submod_attrs={
        "datamodule": ["StreamDataModule"],
        "datasets": ["SampleDataset", "StreamDataset"],
        "inference": ["evaluate", "predict"],
        "predictor": ["Predictor"],
        "training": ["train"],
    },
)
