import json
import re
import shutil
import time
from itertools import cycle, islice

import numpy as np
import pyarrow as pa
import pytest
import ray
from ray._private.internal_api import get_memory_info_reply
from ray._private.state import state

from glyphstream.generators import Generator
from glyphstream.generators.sources.font_files import find_font
from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.pool import Roster, Worker
from glyphstream.services import Stream
from glyphstream.services.dispatch import Dispatcher
from glyphstream.services.pool import Pool
from glyphstream.services.renderer import Renderer
from glyphstream.services.rendering import Rendering


@pytest.fixture(scope="module")
def pool(own_stages):
    with Pool.open(workers=4) as pool:
        while len(pool.dispatcher.roster.workers) < 4:
            time.sleep(0.1)
        yield pool


def indices(batches):
    return [index for batch in batches for index in batch["index"].to_pylist()]


@pytest.mark.parametrize(
    ("workers", "batch_size", "world_size"), [(0, 101, 1), (0, 1, 2), (1, 16, 1), (4, 7, 3)]
)
def test_bytes_are_the_same_for_any_workers_batch_size_and_world_size(
    pool, stone, workers, batch_size, world_size
):
    settings = {"pool": pool} if workers == 4 else {"workers": workers}
    settings |= {"batch_size": batch_size, "world_size": world_size}
    batches = []
    for rank in range(world_size):
        with Stream(stone, samples=101, rank=rank, queue_bytes=300_000, **settings) as stream:
            batches += list(stream)
    expected = pa.Table.from_batches([Generator(stone).render(range(101))])
    assert pa.Table.from_batches(batches).sort_by("index").equals(expected)


def test_renderers_need_none_of_the_users_files(pool, stone, photographs, tmp_path):
    font = shutil.copy(find_font("DejaVu Sans"), tmp_path / "own.ttf")
    rock = shutil.copytree(photographs / "Alef", tmp_path / "rock")
    script = {"fonts": font, "characters": "a-e"}
    recipe = stone.override({"script": script, "materials.basalt.photographs": rock})
    expected = pa.Table.from_batches([Generator(recipe).render(range(50))])
    stream = Stream(recipe, samples=50, batch_size=8, pool=pool)
    font.unlink()
    shutil.rmtree(rock)
    with stream:
        assert pa.Table.from_batches(list(stream)).sort_by("index").equals(expected)


def test_a_curriculum_streams_in_index_order(stone):
    stream = Stream(stone.override({"curriculum.samples": 50}), samples=100, workers=0)
    assert indices(stream) == list(range(100))


def test_augmentations_and_a_users_stage_give_the_same_on_one_actor_and_on_four(pool):
    recipe = Recipe.load("aramaic-stone-augmented", {"stages.dust": {}})
    work, expected = Rendering.of(recipe), Generator(recipe).render(range(256))
    for count in (1, 4, 4):
        actors = [worker.actor for worker in pool.dispatcher.roster.workers[:count]]
        parts = np.array_split(range(256), 16)
        asked = [
            actor.render.remote("job", work, part) for part, actor in zip(parts, cycle(actors))
        ]
        assert pa.concat_batches(ray.get(asked)).equals(expected)
    with Stream(recipe, samples=256, batch_size=16, queue_bytes=2**21, pool=pool) as stream:
        streamed = pa.Table.from_batches(list(stream)).sort_by("index")
    assert streamed.equals(pa.Table.from_batches([expected]))


def test_a_renderer_works_on_one_core(pool):
    """Time that its other threads take would be a library's, on other cores."""
    slow = {"image.size": 400, "degradation": {"preset": "technique-1", "restored": "wiener"}}
    work = Rendering.of(Recipe.load("aramaic-stone-augmented", slow))

    def share_of_one_thread(_):
        work([0])
        own, whole = time.thread_time(), time.process_time()
        work(range(8))
        return (time.thread_time() - own) / (time.process_time() - whole)

    actor = pool.dispatcher.roster.workers[0].actor
    assert ray.get(actor.__ray_call__.remote(share_of_one_thread)) > 0.9


def test_a_users_stage_that_fails_stops_the_reader_with_its_error(pool, stone):
    with (
        Stream(stone.override({"stages.broken": {}}), samples=99, pool=pool) as stream,
        pytest.raises(ZeroDivisionError, match="the user's own fault"),
    ):
        list(stream)


def test_iterating_again_gives_the_next_epoch(pool, stone):
    local = Stream(stone, samples=50, batch_size=8, workers=0)
    with Stream(stone, samples=50, batch_size=8, pool=pool) as stream:
        epochs = [indices(stream) for _ in range(3)]
    assert epochs == [indices(local) for _ in range(3)]
    assert epochs[0] != epochs[1]
    assert sorted(epochs[1]) == list(range(50))


@pytest.mark.parametrize("stop", range(8))
def test_a_saved_position_continues_the_stream(pool, stone, stop):
    first = Stream(stone, samples=50, batch_size=8, workers=0)
    list(islice(first, stop))
    with Stream(stone, samples=50, batch_size=5, pool=pool) as second:
        next(iter(second))  # fills the window with what the state must replace
        second.load_state_dict(json.loads(json.dumps(first.state_dict())))
        assert indices(second) + indices(second) == indices(first) + indices(first)


def test_a_state_from_another_stream_is_refused(stone):
    saved = Stream(stone.override({"light.sheen": 2}), samples=9, workers=0).state_dict()
    with pytest.raises(InputError, match=r"differs in light\.sheen, samples"):
        Stream(stone, samples=10, workers=0).load_state_dict(saved)


def test_a_trillion_samples_start_at_once(pool, stone):
    with Stream(stone, samples=10**12, batch_size=64, pool=pool) as stream:
        batch = next(iter(stream))
    assert len(stream) == 10**12 // 64
    assert batch.equals(Generator(stone).render(indices([batch])))
    assert max(indices([batch])) > 10**11


def test_a_paused_reader_holds_no_more_than_the_bound(pool, stone):
    with Stream(stone, samples=10**6, batch_size=64, queue_bytes=2**20, pool=pool) as stream:
        batch = next(iter(stream))
        time.sleep(2)
        assert 0 < pool.dispatcher.queued * stone.sample_bytes < 2**20
        store = get_memory_info_reply(state).store_stats
        assert store.object_store_bytes_used < 2**21
        assert store.spilled_bytes_total == 0
    assert pool.dispatcher.queued == 0
    assert not batch["image"].storage.values.buffers()[1].is_mutable  # read in place


def test_many_renderers_lost_at_once_cost_only_time(pool, stone):
    """As when a large machine goes, and its renderers are still on the roster."""
    gone = ray.remote(num_cpus=0)(Renderer).remote()
    ray.kill(gone)
    dispatcher, work = Dispatcher("job", "here"), Rendering.of(stone)
    dead = [Worker(str(number), gone, "here") for number in range(32)]
    dispatcher.roster = Roster("", (*dead, *pool.dispatcher.roster.workers), None)
    assert dispatcher.fetch(dispatcher.submit(work, [7])).equals(work([7]))


def test_a_renderer_with_other_code_is_refused(pool, stone):
    request = pool.dispatcher.submit(Rendering(stone.model_dump_json(), release="0.0.1"), [0])
    with pytest.raises(InputError, match="whose samples may differ"):
        pool.dispatcher.fetch(request)


def test_a_failing_sample_stops_the_reader_with_a_command_that_shows_it(pool, stone, cli):
    recipe = stone.override({"augment": [{"name": "Normalize", "args": {"p": 0.1}}]})
    with Stream(recipe, samples=99, pool=pool) as stream, pytest.raises(InputError) as failure:
        list(stream)
    cause, command = str(failure.value).split("\nTo see it again, run: ")
    assert re.match(r"Sample \d+ cannot be rendered: .*Normalize", cause)
    assert cause in cli(*command.split()[1:], status=1).stderr
