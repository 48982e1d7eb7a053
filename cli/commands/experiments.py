"""Commands that run many trainings. Run one again to go on where it stopped."""

from pathlib import Path

from .. import findings, output
from ..options import Address, Cpus, Gpus, Json, listed


def hands(
    study: Path,
    /,
    *,
    out: Path,
    draw: bool = False,
    preset: str = "default",
    models: str | None = None,
    backbone: str = "cuneiform-scribes",
    cpus: Cpus = 1,
    gpus: Gpus = None,
    address: Address = None,
    json: Json = False,
) -> None:
    """Tell scribes apart, and say who wrote the pieces in question.

    Parameters
    ----------
    study
        A study file, or a folder that holds a folder of cut pieces for each class.
    out
        A folder for the trials, `findings.json` and `report.html`.
    draw
        Only draw the pieces on their photographs, to check them.
    preset
        `quick`, `default`, or `paper` for the paper's whole grid, which needs GPUs.
    models
        With commas between: timm names, `glyphnet`, or `scribes` for the backbone.
    backbone
        A run that measures habits, as the control for light, or `none`. The default is for
        cuneiform, and is trained once and kept.
    """
    from glyphstream import trainers

    if draw:
        print(*trainers.draw_pieces(study, out), sep="\n")
        return
    with output.results_only():
        found = trainers.hands(
            study,
            out,
            preset=preset,
            models=None if models is None else listed(models),
            backbone=None if backbone.lower() == "none" else backbone,
            cpus=cpus,
            gpus=gpus,
            address=address,
            on_progress=output.news,
        )
    findings.show(found, findings.hands, out, json)
