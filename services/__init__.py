"""Streams of batches from pools of Ray actors, previews, exports and photographs. No torch."""

from typing import TYPE_CHECKING

import lazy_loader

if TYPE_CHECKING:
    from .calibration import calibrate as calibrate
    from .classical import Filter as Filter
    from .exporting import export as export
    from .gaps import gap as gap
    from .ray_data import to_ray_dataset as to_ray_dataset
    from .restorer_table import compare_restorers as compare_restorers
    from .restoring import restore_pages as restore_pages
    from .serving import serve as serve
    from .serving import status as status
    from .serving import stop as stop
    from .sheets import preview as preview
    from .stream import Stream as Stream
    from .studio.server import open_studio as open_studio
    from .timing import bench as bench
    from .tracing import trace as trace

# On first use, so that a preview doesn't load Ray, nor a pool's manager the renderer.
__getattr__, __dir__, __all__ = lazy_loader.attach(
    __name__,
    submod_attrs={
        "calibration": ["calibrate"],
        "classical": ["Filter"],
        "exporting": ["export"],
        "gaps": ["gap"],
        "ray_data": ["to_ray_dataset"],
        "restorer_table": ["compare_restorers"],
        "restoring": ["restore_pages"],
        "serving": ["serve", "status", "stop"],
        "sheets": ["preview"],
        "stream": ["Stream"],
        "studio.server": ["open_studio"],
        "timing": ["bench"],
        "tracing": ["trace"],
    },
)
