"""Lightning's data module, torch's datasets, and the commands that train and use a model."""

from typing import TYPE_CHECKING

import lazy_loader

if TYPE_CHECKING:
    from .adaptation import adapt as adapt
    from .benchmark.suite import bench_all as bench_all
    from .comparison import compare as compare
    from .datamodule import StreamDataModule as StreamDataModule
    from .datasets import SampleDataset as SampleDataset
    from .datasets import StreamDataset as StreamDataset
    from .experiments.scaling import scale as scale
    from .experiments.searching import search as search
    from .inference import evaluate as evaluate
    from .inference import predict as predict
    from .inference import segment as segment
    from .predictor import Predictor as Predictor
    from .restorer import Restorer as Restorer
    from .scribes.marking import draw_pieces as draw_pieces
    from .scribes.method import hands as hands
    from .sharing import export_onnx as export_onnx
    from .training import train as train

# On first use, so that reading a photograph doesn't wait for Lightning and Ray.
__getattr__, __dir__, __all__ = lazy_loader.attach(
    __name__,
    submod_attrs={
        "adaptation": ["adapt"],
        "benchmark.suite": ["bench_all"],
        "comparison": ["compare"],
        "datamodule": ["StreamDataModule"],
        "datasets": ["SampleDataset", "StreamDataset"],
        "experiments.scaling": ["scale"],
        "experiments.searching": ["search"],
        "inference": ["evaluate", "predict", "segment"],
        "predictor": ["Predictor"],
        "restorer": ["Restorer"],
        "scribes.marking": ["draw_pieces"],
        "scribes.method": ["hands"],
        "sharing": ["export_onnx"],
        "training": ["train"],
    },
)
