"""`search`: a genetic search for a network or its settings, beside a random one."""

import os
from collections.abc import Sequence

from glyphstream.generators.inputs import pin
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import require_count
from glyphstream.schemas.run import MEASURES
from glyphstream.schemas.sweeps import WINNER, Candidate, Search
from glyphstream.services.files import replacing

from ..charts import chart_url
from ..tasks import TASKS
from .course import Venue, teach
from .evolution import Evolution
from .folder import Experiment
from .genomes import Genome, Space
from .lessons import Learnt, Lesson
from .news import News
from .plots import network_drawing, search_plot
from .trials import Resources
from .tutor import Tutor, image_key, validation_test

_SEEN = {"classify": 9600, "restore": 1200}  # samples in a trial, unless the steps are given
_VALIDATION_SAMPLES = {"classify": 1000, "restore": 96}
_MOST_BATCH = 64  # so that a short trial has steps enough


def search(
    recipe: Recipe,
    out: str | os.PathLike[str],
    *,
    nodes: Sequence[int] | None = None,
    population: int = 6,
    budget: int = 18,
    target: float | None = None,
    steps: int | None = None,
    cpus: int = 1,
    gpus: float | None = None,
    workers: int | None = None,
    address: str | None = None,
    pool: str | None = None,
    on_progress: News = lambda news: None,
) -> Search:
    """Train `budget` networks that evolve, or fewer if one reaches the `target` fitness, and as
    many at random. Called again, it goes on, and a larger budget adds to it.

    For a classifier with the default model it searches the links of stages of so many `nodes`. For
    any other model, and for a restorer, it tunes the activation, the optimiser and the head.
    """
    recipe, venue = pin(recipe), Venue(Resources(cpus, gpus), workers, address, pool)
    space, task = _space(recipe, nodes), recipe.train.task
    require_count("population", population, 2, 1000)
    require_count("budget", budget, population, 10_000)
    if target is not None and not 0 < target <= (1 if task == "classify" else 100):
        raise InputError(f"target is {target}; give an accuracy such as 0.9, or a restorer's dB.")
    batch = recipe.train.batch_size if steps else min(recipe.train.batch_size, _MOST_BATCH)
    steps = -(-_SEEN[task] // batch) if steps is None else steps
    require_count("steps", steps, 1, 10**9)
    subject = {"nodes": space.nodes, "population": population, "steps": steps, "batch": batch}
    subject["recipe"] = recipe.model_dump(mode="json", exclude={"description"})
    experiment = Experiment(out, "search", subject)
    tutor = Tutor(recipe.override({"train.batch_size": batch}))

    def lesson_of(genome: Genome | None) -> Lesson:
        changes = {"train": space.decode(genome)} if genome else {}
        return Lesson(changes=changes, samples=steps * batch, steps=steps)

    def fitness_of(genome: Genome) -> float | None:
        trial = experiment.find(lesson_of(genome).config())
        return _fitness(Learnt(**trial.result)) if trial else None

    def identity(genome: Genome) -> tuple[str, ...]:
        return tuple(space.decode(genome).values())

    evolution = Evolution(space.bits, population, budget, recipe.seed, target, identity)

    def populations() -> tuple[list[list[Genome]], list[Genome]]:
        generations = evolution.generations(fitness_of)
        return generations, evolution.at_random(sum(map(len, generations)))

    def wanted() -> list[Lesson]:
        generations, drawn = populations()
        every = [*(genome for each in generations for genome in each), *drawn, None]
        return list(map(lesson_of, every))

    def describe(lesson: Lesson, learnt: Learnt) -> str:
        name = " ".join(lesson.changes.get("train", {"": "the recipe's own"}).values())
        return f"{name}: {MEASURES[TASKS[task].measure][1].format(_fitness(learnt))}"

    def candidate(genome: Genome, place: int) -> Candidate:
        learnt = Learnt(**experiment.result_of(lesson_of(genome).config()))
        return Candidate(
            genome=space.spell(genome),
            settings=space.decode(genome),
            fitness=_fitness(learnt),
            parameters=learnt.parameters,
            generation=place // population + 1,
        )

    tutor.check(wanted()[:population])
    tutor.tests[image_key(recipe)] = {
        "synthetic": validation_test(recipe, _VALIDATION_SAMPLES[task])
    }
    with experiment.opened():
        teach(experiment, tutor, wanted, 2 * budget - population + 1, venue, describe, on_progress)
        generations, drawn = populations()
        bred = [genome for each in generations for genome in each]
        genetic, random = (
            [candidate(g, place) for place, g in enumerate(own)] for own in (bred, drawn)
        )
        found = Search(
            measure=TASKS[task].measure,
            best=max(genetic + random, key=lambda each: each.fitness),
            genetic=genetic,
            random=random,
            unchanged=_fitness(Learnt(**experiment.result_of(lesson_of(None).config()))),
        )
        _write(experiment, recipe, found, f"{steps:,} steps of {batch}")
    return found


def _space(recipe: Recipe, nodes: Sequence[int] | None) -> Space:
    if recipe.train.task not in _SEEN:
        raise InputError("`search` is for classifiers and restorers. Change train.task.")
    if recipe.train.task == "classify" and recipe.train.model in ("glyphnet", "genetic"):
        nodes = (3, 4, 3) if nodes is None else nodes
        require_count("The number of stages", len(nodes), 1, 5)
        for count in nodes:
            require_count("A stage's number of nodes", count, 2, 8)
        return Space(tuple(nodes))
    if nodes:
        raise InputError("--nodes shapes a new classifier. Leave it out to tune this model.")
    return Space(())


def _fitness(learnt: Learnt) -> float:
    return learnt.psnr if learnt.psnr is not None else float(learnt.marks("synthetic").mean())


def _write(experiment: Experiment, recipe: Recipe, found: Search, length: str) -> None:
    rows = [
        {"search": name} | each.model_dump(exclude={"settings"}) | each.settings
        for name, own in (("genetic", found.genetic), ("random", found.random))
        for each in own
    ]
    experiment.write_table("results", rows)
    experiment.write_json("summary.json", found)
    with replacing(experiment.path / WINNER) as partial:
        partial.write_text(
            recipe.override({"train": found.best.settings}).to_yaml(), encoding="utf-8"
        )
    name, form = MEASURES[found.measure]
    experiment.write_report(
        __package__,
        "search.html",
        title="Genetic search",
        found=found,
        measure=name,
        shown=form.format,
        length=length,
        model=recipe.train.model,
        plot=chart_url(search_plot(found)),
        drawing=chart_url(network_drawing(links))
        if (links := found.best.settings.get("links"))
        else None,
    )
