from itertools import product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe
from glyphstream.trainers import Restorer, train
from glyphstream.trainers.amoebanet import AmoebaNet
from glyphstream.trainers.experiments.evolution import Evolution
from glyphstream.trainers.experiments.genomes import Space, choice_bits, link_bits
from glyphstream.trainers.genetic_net import parse_links, wiring
from glyphstream.trainers.tasks import Classifier
from glyphstream.trainers.tensors import to_tensors


def test_the_encoding_follows_equations_3_and_4():
    assert [link_bits(nodes) for nodes in ([3], [3, 5], [3, 4, 5])] == [3, 13, 19]
    assert [choice_bits(n) for n in (1, 2, 3, 4, 7, 8)] == [1, 2, 2, 3, 3, 4]
    space, genome = Space((3, 4)), (1, 0, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 1)
    assert space.bits == 3 + 6 + 3 + 2
    assert space.spell(genome) == "1-01|0-11-101|110|01"
    assert space.decode(genome) == {
        "model": "genetic",
        "links": "1-01|0-11-101",
        "activation": "silu",
        "optimizer": "adamw",
    }


def test_a_node_without_links_is_left_out():
    [stage] = parse_links("0-10-100")
    assert stage == [[], [], [0], [0]]
    assert wiring(stage) == ([0, 2, 3], [2, 3])
    with pytest.raises(InputError, match="one bit, then two"):
        parse_links("1-1")


@given(st.lists(st.integers(0, 1), min_size=14, max_size=14))
def test_every_bit_string_is_a_network_whose_weights_all_learn(easy, bits):
    model = Classifier(easy.override({"train": Space((3, 4)).decode(tuple(bits))}), 10)
    batch = to_tensors(Generator(easy).render(range(6)))
    torch.nn.functional.cross_entropy(model(batch["image"]), batch["label"]).backward()
    assert all(weight.grad.abs().sum() > 0 for weight in model.parameters())
    before = model.network.body.head.weight.clone()
    optimizer = model.configure_optimizers()["optimizer"]
    optimizer.step()
    assert not torch.equal(before, model.network.body.head.weight)


def test_evolution_finds_a_known_optimum_more_often_than_chance_and_repeats_nothing():
    wins = np.zeros(2)
    for seed in range(30):
        goal = np.random.default_rng(1000 + seed).integers(2, size=14)

        def fitness(genome, goal=goal):
            return float(np.mean(goal == genome))

        evolution = Evolution(14, population=8, budget=120, seed=seed, target=1)
        generations = evolution.generations(fitness)
        bred = [genome for each in generations for genome in each]
        assert len(set(bred)) == len(bred) <= 120
        assert all(fitness(genome) < 1 for each in generations[:-1] for genome in each)
        wins += [max(map(fitness, own)) == 1 for own in (bred, evolution.at_random(120))]
    assert wins[0] >= 24
    assert wins[1] <= 3


def test_a_small_space_is_used_up_once_and_a_larger_budget_only_adds():
    space = Space(())

    def bred(budget):
        evolution = Evolution(space.bits, 6, budget, 0, identity=lambda g: str(space.decode(g)))
        return [
            tuple(space.decode(g).values()) for each in evolution.generations(sum) for g in each
        ]

    assert sorted(bred(500)) == sorted(product(*space.choices.values()))
    assert bred(500)[:15] == bred(15)


@pytest.mark.parametrize(
    ("size", "millions"),
    [((6, 32, 10, 32), 2.6), ((6, 36, 10, 32), 3.2), ((6, 190, 1000, 224), 86.7)],
)
def test_amoebanet_has_the_published_number_of_weights(size, millions):
    with torch.device("meta"):
        assert (
            round(sum(each.numel() for each in AmoebaNet(*size).parameters()) / 1e6, 1) == millions
        )


def test_a_small_amoebanet_learns(easy, tmp_path):
    settings = {"model": "amoebanet_a_n1_f16", "samples": 840, "batch_size": 12}
    assert (
        train(
            easy.override({"image.size": 16, "train": settings}), tmp_path, workers=0
        ).validation.top1
        > 0.9
    )


def test_amoebanet_takes_any_larger_size():
    assert AmoebaNet(1, 8, 5, 75)(torch.rand(2, 1, 75, 75)).shape == (2, 5)


def test_a_restorer_with_another_head_and_activation_restores(tmp_path):
    settings = {
        "samples": 8,
        "validation_samples": 2,
        "batch_size": 4,
        "head": "normed",
        "activation": "silu",
    }
    train(
        Recipe.load("manuscript-copies", {"image.size": 32, "train": settings}), tmp_path, workers=0
    )
    assert Restorer(tmp_path)(np.full((40, 50, 3), 200, np.uint8)).shape == (40, 50, 3)
