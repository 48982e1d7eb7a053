"""Lightning's data module, torch's datasets, and the commands that train and use a model."""

import lazy_loader

# On first use, so that reading a photograph doesn't wait for Lightning and Ray.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
