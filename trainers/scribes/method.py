"""`hands`: from a study to its findings and their report."""

import os
from functools import partial
from itertools import product
from statistics import fmean

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import suggest
from glyphstream.schemas.experiment import Finished
from glyphstream.schemas.findings import Findings
from glyphstream.schemas.study import PRESETS, Method
from glyphstream.services.cluster import connect

from ..experiments.folder import Config, Experiment
from ..experiments.news import News, estimate_time, tally
from ..experiments.trials import Resources, run_trials
from ..networks import weights_digest
from .backbone import RECIPE, Backbone, kept_backbone
from .control import Control
from .fine_tuning import BACKBONE, FineTuning, Outcome, Setting
from .report import write_report
from .studies import read_material
from .weighing import Run, weigh


def hands(
    study: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    preset: str | Method = "default",
    models: list[str] | None = None,
    backbone: str | os.PathLike[str] | None = RECIPE,
    cpus: int = 1,
    gpus: float | None = None,
    address: str | None = None,
    on_progress: News = lambda news: None,
) -> Findings:
    """Compare the study's classes and attribute its pieces in question, into the folder `out`.
    Called again, it goes on where it stopped.

    `backbone` is a run whose task is `habits`, for the control. The default is for cuneiform, and
    is trained once and kept. With None there is no control.
    """
    material, resources = read_material(study), Resources(cpus, gpus)
    if backbone == RECIPE and material.study.writing.casefold() != "cuneiform":
        backbone = None
    elif backbone == RECIPE:
        on_progress(
            "The control is for cuneiform. For other writing, give another --backbone or none."
        )
    method = _method(preset, models, bool(backbone))
    shared = method.model_dump(exclude={"models", "seeds", "strides", "zooms", "halves"})
    experiment = Experiment(out, "hands", material.fingerprint() | shared)
    can_halve = bool((material.halved_labels() % 2).any())
    halves = [each for each in method.halves if can_halve or not each] or [False]
    settings = [
        Setting(seed=seed, halves=half, stride=stride, zoom=zoom, model=model)
        for model, half, stride, zoom, seed in product(
            method.models, halves, method.strides, method.zooms, method.seeds
        )
    ]
    for model in method.models:  # downloads once, and before the backbone takes its minutes
        if model != BACKBONE:
            FineTuning(material, method, None).network(model, 2)
    if backbone == RECIPE:
        backbone = kept_backbone(Recipe.load(RECIPE), on_progress)
    measurer = Backbone(backbone) if backbone else None
    tuning = FineTuning(material, method, measurer.saved if measurer else None)
    start = {"from": weights_digest(measurer.saved.network)} if measurer else {}
    configs = [each.model_dump() | (start if each.model == BACKBONE else {}) for each in settings]

    with experiment.opened():
        if experiment.lacking(configs):
            with connect(address):
                _fine_tune(experiment, configs, tuning, resources, on_progress)
        outcomes = [Outcome(**experiment.result_of(config)) for config in configs]
        runs = list(map(Run, settings, outcomes))
        control = Control(measurer, material) if measurer else None
        findings = weigh(material, runs, control)
        experiment.write_json("findings.json", findings)
        write_report(experiment, tuning, runs, control, findings)
    return findings


def _fine_tune(
    experiment: Experiment,
    configs: list[Config],
    tuning: FineTuning,
    resources: Resources,
    news: News,
) -> None:
    """One run of each cost goes first, so that the time of the rest is soon known."""
    placement, lacking = resources.settled(), experiment.lacking(configs)
    firsts = {_cost_of(config): config for config in reversed(lacking)}
    queue, seconds = [*firsts.values(), *lacking], dict[tuple[object, ...], float]()
    news(f"Fine-tuning {len(lacking)} of {len(configs)} runs.")
    keep = tally(experiment, len(configs), len(configs) - len(lacking), news, _describe)

    def on_finish(trial: Finished) -> None:
        keep(trial)
        if (cost := _cost_of(trial.config)) not in seconds:
            seconds[cost] = trial.seconds
            if len(seconds) == len(firsts) and (left := experiment.lacking(queue)):
                each = fmean(seconds[_cost_of(config)] for config in left)
                news(estimate_time(len(left), min(placement.at_once, len(left)), each))

    run_trials(partial(experiment.lacking, queue), tuning, placement, on_finish)


def _cost_of(config: Config) -> tuple[object, ...]:
    """Runs that agree in these take about as long."""
    return config["model"], config["stride"], config["zoom"]


def _method(preset: str | Method, models: list[str] | None, has_backbone: bool) -> Method:
    if isinstance(preset, str) and preset.lower() not in PRESETS:
        raise InputError(f"'{preset}' is not a preset. {suggest(preset, PRESETS)}")
    method = PRESETS[preset.lower()] if isinstance(preset, str) else preset
    if models is None:
        models = [each for each in method.models if has_backbone or each != BACKBONE]
    if not models or len(set(models)) < len(models):
        raise InputError("Name each model once, as in --models resnet18,scribes.")
    if BACKBONE in models and not has_backbone:
        raise InputError(f"The model `{BACKBONE}` is the backbone. Give one, or name other models.")
    return method.model_copy(update={"models": tuple(models)})


def _describe(trial: Finished) -> str:
    return f"{Setting(**trial.config)}{'' if trial.result['converged'] else ': did not converge'}"
