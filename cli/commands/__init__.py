"""The commands. Each imports what it needs when it runs, so that `--help` answers at once."""

from collections.abc import Callable
from importlib.metadata import version

from cyclopts import App, Group, Parameter

from . import experiments, pools, reading, restoring, samples, studio, training, tuning

_GROUPS: dict[str, list[Callable[..., None]]] = {
    "Render": [samples.recipes, samples.preview, samples.export, samples.bench],
    "Fit a recipe": [studio.studio, tuning.trace, tuning.gap, tuning.calibrate],
    "Train": [training.train, training.compare, training.adapt],
    "Experiment": [experiments.scale, experiments.search, experiments.hands],
    "Use a model": [reading.evaluate, reading.predict, reading.segment, reading.onnx],
    "Restore pages": [restoring.restore, restoring.compare_restorers],
    "Share renderers": [pools.serve, pools.status],
}

app = App(
    name="glyphstream",
    help="Render worn ancient writing on the fly, train on it, and read real photographs.",
    version=lambda: version("glyphstream"),
    default_parameter=Parameter(negative=()),
    suppress_keyboard_interrupt=False,
)
for title, commands in _GROUPS.items():
    group = Group.create_ordered(title)
    for place, command in enumerate(commands):
        app.command(command, group=group, sort_key=place)
