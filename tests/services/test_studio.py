"""The studio as a user runs it: a real server, HTTP, and Chromium."""

import asyncio
import io
import json
import re
import shutil
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import numpy as np
import pyarrow as pa
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from glyphstream.generators import Generator
from glyphstream.schemas import Recipe, to_numpy
from glyphstream.services.studio.controls import controls_of
from glyphstream.services.studio.press import MAX_WAITING, Press
from glyphstream.services.studio.server import _listen

MARKUP = "<img src=x onerror=document.body.remove()>"


@contextmanager
def serving(command, *arguments, **options):
    words = [command, "studio", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def home(easy, photographs, tmp_path_factory):
    home = tmp_path_factory.mktemp("studio")
    (home / "easy.yaml").write_text(easy.to_yaml())
    shutil.copytree(photographs, home / "real")
    shutil.copy(photographs / "Shin/2.png", home / "real/Alef" / f"{MARKUP}.png")
    (home / "open").mkdir()
    (home / "open/signs.yaml").write_text(
        json.dumps(
            {
                "letters": [
                    {"name": name, "forms": [{"strokes": ["line 0,0 9,99"]}]}
                    for name in (MARKUP, "b")
                ]
            }
        )
    )
    shutil.copy(home / "open/signs.yaml", home / "secret.yaml")
    (home / "open/link.yaml").symlink_to(home / "secret.yaml")
    return home


@pytest.fixture(scope="module")
def url(command, home, run):
    with serving(
        command, home / "easy.yaml", "--real", home / "real", "--run", run, "--files", home / "open"
    ) as url:
        yield url


@pytest.fixture
def api(url):
    with httpx.Client(base_url=f"{url}api", trust_env=False, timeout=200) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, url):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(90_000)
    expect.set_options(timeout=90_000)
    page.problems = []
    page.on("console", lambda message: page.problems.append(message.text))
    page.on("pageerror", page.problems.append)
    page.on(
        "request",
        lambda each: each.url.startswith((url, "data:")) or page.problems.append(each.url),
    )
    yield page
    page.close()
    assert page.problems == []


def pixels_of(content):
    return np.asarray(Image.open(io.BytesIO(content)))


def shown(picture):
    script = """(img) => {
        const pen = new OffscreenCanvas(img.naturalWidth, img.naturalHeight).getContext("2d");
        pen.drawImage(img, 0, 0);
        return [...pen.getImageData(0, 0, img.naturalWidth, img.naturalHeight).data];
    }"""
    values = np.array(picture.evaluate(script), np.uint8).reshape(-1, 4)[:, :3]
    return values.reshape(round(len(values) ** 0.5), -1, 3)


@contextmanager
def changing(picture):
    before = picture.get_attribute("src")
    yield
    expect(picture).not_to_have_attribute("src", before)


def test_what_is_tuned_by_eye_is_what_the_command_line_renders(page, url, cli, tmp_path):
    page.goto(f"{url}?recipe=aramaic-stone")
    fourth = page.locator("#view .tile img").nth(3)
    page.click("summary:text-is('light')")
    with changing(fourth):
        page.focus("[id='light.ambient-most']")
        page.keyboard.press("End")
    with changing(fourth):
        page.uncheck("[id='switch-camera.view']")
    with changing(fourth):
        page.uncheck("#switch-material")
    with changing(fourth):
        page.click("#undo")
    seen = shown(fourth)

    page.click("#save")
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert page.text_content("#command") == "glyphstream train my-aramaic-stone.yaml --out run"
    assert (tmp_path / "my-aramaic-stone.yaml").read_text().splitlines() == [
        "format: 1",
        "extends: aramaic-stone",
        "light:",
        "  ambient: [0.08, 1]",
        "camera:",
        "  view: {roll: 0, perspective: 0, lens: 0}",
    ]
    cli("preview", "my-aramaic-stone.yaml", "--index", 3, "--count", 1)
    assert np.array_equal(np.asarray(Image.open(tmp_path / "sheet.png"))[4:132:2, 4:132:2], seen)

    page.reload()
    assert np.array_equal(shown(fourth), seen)
    page.locator("#view .tile").nth(3).press("Enter")
    expect(page.locator("#steps .tile").first).to_have_text("letterform")
    assert np.array_equal(shown(page.locator("#large")), seen)
    page.check("#show-boxes")
    expect(page.locator("#boxes i")).to_be_visible()
    with changing(page.locator("#large")):
        page.click("#dial", position={"x": 20, "y": 80})
    page.fill("#text", "𐤔𐤋𐤌")
    expect(page.locator("#written")).to_be_visible()


def test_the_grid_filters_jumps_and_scrolls_without_keeping_all_pictures(page, url):
    page.goto(f"{url}?recipe=aramaic-stone")
    page.select_option("#label", "1")
    page.fill("#index", str(22 * 10**16))
    page.keyboard.press("Enter")
    expect(page.locator("#view .tile small").nth(1)).to_have_text("…0023")
    for blocks in range(3, 9):
        page.locator(".block").last.scroll_into_view_if_needed()
        expect(page.locator(".block").nth(blocks - 1)).to_be_attached()
    assert all("bet" in text for text in page.locator("#view .tile").all_text_contents())
    assert page.locator("#view img").count() <= 4 * 48


def test_a_burst_of_changes_is_not_rendered_one_by_one(page, url):
    page.goto(url)
    first, asked = page.locator("#view .tile img").first, []
    first.wait_for()
    page.on("request", lambda request: "api/samples" in request.url and asked.append(request.url))
    burst = """(slider) => { for (let n = 10; n <= 60; n++) {
        slider.value = n; slider.dispatchEvent(new Event("input")); } }"""
    with page.expect_response(re.compile("samples.*elevation%3D60")):
        page.locator("[id='light.elevation-most']").evaluate(burst)
    assert len({re.search(r"elevation%3D(\d+)|$", each)[1] for each in asked} - {None}) <= 2


def test_a_wrong_value_is_explained_beside_its_field(page, url):
    page.goto(f"{url}?set=light.elevation%3D120")
    expect(page.locator("[id='light.elevation-problem']")).to_contain_text(
        "nearest allowed value is 90"
    )
    page.click("#reset")
    expect(page.locator("#view .tile").first).to_be_visible()
    expect(page.locator("[id='light.elevation-problem']")).to_be_empty()
    page.problems[:] = [each for each in page.problems if "status of 422" not in each]


def test_markup_in_a_file_or_class_name_stays_text(page, url, home):
    page.goto(f"{url}?view=model")
    expect(page.locator("#view h3").first).to_contain_text("Your photographs: 12 of 13 right")
    assert page.locator("#view .tile").first.get_attribute("title") == f"{MARKUP}.png"
    page.set_input_files("#picker", home / "real/Alef" / f"{MARKUP}.png")
    expect(page.locator("#reading")).to_contain_text(
        re.compile(re.escape(MARKUP) + r"\.png.*?shin \d+%")
    )
    page.click("text=Beside photographs")
    expect(page.locator(".beside h3")).to_have_count(3)
    assert page.locator(".beside:has(h3)").first.locator("figure").count() == 4
    page.goto(
        f"{url}?set=script.characters%3D[]&set=script.alphabet%3D{home}/open/signs.yaml&open=0"
    )
    expect(page.locator("#sample-title")).to_have_text(f"Sample 0: {MARKUP}")
    assert MARKUP in page.locator("#view .tile").first.text_content()


def test_the_api_gives_the_streams_own_samples(api):
    asked = {
        "recipe": "greek-stone",
        "seed": 4,
        "index": 2**40,
        "set": ["image.size=48", "outputs=[mask]"],
    }
    recipe = Recipe.load("greek-stone", {"seed": 4, "image.size": 48, "outputs": "mask"})
    batch = Generator(recipe).render(range(2**40, 2**40 + 5))
    assert np.array_equal(
        pixels_of(api.get("sample.png", params=asked).content), to_numpy(batch["image"])[0]
    )
    stream = api.get("batch.arrows", params=asked | {"count": 5}).content
    assert pa.ipc.open_stream(stream).read_next_batch().equals(batch)
    assert "/api/batch.arrows" in api.get(str(api.base_url.join("/openapi.json"))).json()["paths"]


@pytest.mark.parametrize(
    "changes",
    [
        [
            "surface.material={marble: 1, basalt: 2}",
            "materials.marble.veins=0.1",
            "light.azimuth={choice: [3, 4]}",
        ],
        ["script.fonts=[Cardo]", "script.characters=[a, b]", "degradation.preset=technique-2"],
    ],
)
def test_a_downloaded_recipe_is_the_one_that_was_shown(api, changes, tmp_path):
    asked = {"recipe": "aramaic-stone-augmented", "set": changes, "off": ["augment", "hand"]}
    (tmp_path / "mine.yaml").write_bytes(api.get("recipe.yaml", params=asked).content)
    sample = to_numpy(Generator(Recipe.load(tmp_path / "mine.yaml")).render([0])["image"])[0]
    assert np.array_equal(pixels_of(api.get("sample.png", params=asked).content), sample)
    assert len((tmp_path / "mine.yaml").read_text()) < 600


@pytest.mark.parametrize(
    "change",
    [
        "script.alphabet={home}/secret.yaml",
        "script.alphabet={home}/missing.yaml",
        "script.supplement={home}/open/../secret.yaml",
        "script.supplement={home}/open/link.yaml",
        "script={{fallback: [{home}/font.ttf]}}",
        "text.source=../notes.txt",
        "materials.plain.photographs=~",
        "materials={{plain: {{photographs: {home}/real}}}}",
        "mix=[{home}/easy.yaml]",
        "stages.mine={{}}",
        "augment=[{{name: Blur}}]",
    ],
)
def test_a_request_names_no_other_file_and_no_code(api, home, change):
    change = change.format(home=home).replace("=~", "='~'")
    assert api.get("sample.png", params={"set": change}).status_code == 403


def test_a_small_answer_is_not_held_back_for_more():
    with (
        _listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as connection,
    ):
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_request_names_no_recipe_file(api, home):
    for asked in (
        {"recipe": str(home / "easy.yaml")},
        {"set": f"extends={home}/easy.yaml"},
        {"set": ".seed=1"},
        {"set": "materials.plain.photographs=!!binary Li4="},
    ):
        assert api.get("sample.png", params=asked).status_code == 422


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "evil.example"}, 403),
        ({"Host": "127.0.0.1.evil.example"}, 403),
        ({"Origin": "http://evil.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
    ],
)
def test_a_foreign_host_or_origin_is_refused(api, headers, status):
    assert api.get("about", headers=headers).status_code == status


def test_a_request_past_a_limit_is_refused(api, url):
    def status(route, **asked):
        return api.get(route, params=asked).status_code

    assert status("batch.arrows", count=4097) == status("sample.png", set="image.size=2000") == 422
    assert status("batch.arrows", count=17, set="image.size=1024") == 413
    assert (
        status("sample.png", set=["script.fonts=Cardo", "script.characters=U+4E00-U+5000"]) == 422
    )
    assert (
        status("sample.png", recipe="cuneiform-tablet", set="image={size: 16, width: 8192}") == 422
    )
    assert status("written", text="a" * 301) == 422
    assert status("sample.png", set="description=" + "a" * 20_000) == 414
    Image.new("1", (8000, 8000)).save(vast := io.BytesIO(), "PNG")
    assert [api.post("read", content=each).status_code for each in (vast.getvalue(), b"words")] == [
        413,
        422,
    ]
    with socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=20) as connection:
        connection.sendall(
            b"POST /api/read HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999\r\n\r\n"
        )
        assert b" 413 " in connection.recv(100)


def test_jobs_are_dropped_when_stale_and_refused_when_too_many():
    press, done, gate = Press(), [], threading.Event()

    async def crowd():
        jobs = [
            press.do(
                lambda n=n: gate.wait() and done.append(n), lambda n=n: asyncio.sleep(0, n % 2)
            )
            for n in range(MAX_WAITING + 1)
        ]
        asyncio.get_running_loop().call_later(0.05, gate.set)
        return await asyncio.gather(*jobs, return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one
        *_, stale, last = thread.submit(asyncio.run, crowd()).result()
    assert done == list(range(0, MAX_WAITING, 2))
    assert (stale.status_code, last.status_code) == (499, 429)


def test_beyond_loopback_it_needs_its_token_and_on_a_pool_renders_the_same(command, stone):
    interfaces = [name for _, name in socket.if_nameindex()]
    if interfaces != ["lo"]:
        pytest.skip("listens on every address, so needs a network namespace with only loopback")
    with serving(command, "--host", "0.0.0.0", "--address", "local") as url:
        port, token = urlsplit(url).port, url.partition("token=")[2]
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120
        ) as client:
            assert [
                client.get(path).status_code for path in ("/", "/api/about", "/?token=wrong")
            ] == [401] * 3
            bearer = {"Authorization": f"Bearer {token}"}
            assert (
                client.get("/api/about", headers=bearer | {"Host": "evil.example"}).status_code
                == 403
            )
            content = client.get(
                "/api/sample.png?set=image.size%3D32&index=9", headers=bearer
            ).content
            assert np.array_equal(
                pixels_of(content), to_numpy(Generator(stone).render([9])["image"])[0]
            )
            assert (
                client.get(f"/?token={token}&index=5", follow_redirects=True).url.query
                == b"index=5"
            )
            assert client.get("/api/about").status_code == 200


def test_controls_come_from_the_schema_and_suit_the_recipe():
    def paths(name):
        return {
            each.path: each for group in controls_of(Recipe.load(name)) for each in group.controls
        }

    stone, tablet, page = map(paths, ("aramaic-stone", "cuneiform-tablet", "latin-manuscript"))
    assert (stone["hand.width"].unit, stone["light.elevation"].limits) == ("line heights", [5, 90])
    for path, owner in {
        "layout.gap": stone,
        "stylus.tilt": tablet,
        "damage.bleed.strength": page,
    }.items():
        assert [path in each for each in (stone, tablet, page)] == [
            each is owner for each in (stone, tablet, page)
        ]
    assert all(each.help for each in (stone | tablet | page).values())
