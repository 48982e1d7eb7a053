import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from glyphstream.schemas import VALIDATION_START, InputError
from glyphstream.services.plan import Plan, permute


def epoch(plan, number=0):
    positions, position = [], number * plan.samples
    while position < (number + 1) * plan.samples:
        positions.append(position)
        position = plan.step_end(position)
    return plan.indices(positions)


@given(count=st.integers(1, 3000), key=st.text(max_size=3))
def test_permute_is_a_permutation(count, key):
    assert sorted(permute(np.arange(count), count, key)) == list(range(count))


@pytest.mark.parametrize("count", [50_000, 10**12, 10**18])
def test_the_order_is_well_mixed(count):
    order = permute(np.arange(22_000), count, "key")
    assert abs(np.corrcoef(order[:-1], order[1:])[0, 1]) < 0.03
    assert np.bincount(order % 22) == pytest.approx(1000, abs=130)
    assert np.histogram(order / count, 10, (0, 1))[0] == pytest.approx(2200, abs=200)


@given(samples=st.integers(8, 400), batch_size=st.integers(1, 40), world_size=st.integers(1, 4))
def test_ranks_take_equal_steps_and_share_one_order(samples, batch_size, world_size):
    plans = [
        Plan(samples=samples, batch_size=batch_size, rank=rank, world_size=world_size)
        for rank in range(world_size)
    ]
    ranks = [epoch(plan) for plan in plans]
    assert {len(steps) for steps in ranks} == {plans[0].steps}
    sizes = [len(batch) for steps in ranks for batch in steps]
    assert min(2, batch_size) <= min(sizes) <= max(sizes) <= batch_size + 2
    interleaved = np.concatenate([batch for step in zip(*ranks, strict=True) for batch in step])
    assert interleaved.tolist() == epoch(Plan(samples=samples, batch_size=samples))[0].tolist()
    assert sorted(interleaved) == list(range(samples))


def test_each_epoch_and_seed_has_its_own_order():
    plans = [Plan(samples=50, batch_size=50, seed=seed) for seed in (0, 1)]
    assert len({tuple(epoch(plan, number)[0]) for plan in plans for number in (0, 1)}) == 4


def test_validation_lies_beyond_any_training_set():
    indices = np.concatenate(epoch(Plan(samples=10, batch_size=4, validation=True), 3))
    assert indices.tolist() == list(range(VALIDATION_START, VALIDATION_START + 10))
    with pytest.raises(InputError, match="samples is"):
        Plan(samples=VALIDATION_START + 1, batch_size=4)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"batch_size": 0}, "batch_size is 0"),
        ({"rank": 1}, "rank is 1"),
        ({"world_size": 11}, "11 ranks"),
    ],
)
def test_impossible_plans_are_refused(change, message):
    with pytest.raises(InputError, match=message):
        Plan(**{"samples": 10, "batch_size": 4} | change)
