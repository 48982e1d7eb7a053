"""The studio's routes. `/openapi.json` describes them."""

import asyncio
import io
import math
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import pyarrow as pa
from fastapi import Depends, FastAPI, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from glyphstream.generators.inputs import classes_of
from glyphstream.generators.sources.photographs import open_picture, page_sizes, to_picture, to_png
from glyphstream.schemas import InputError, Recipe, Sign, to_numpy
from glyphstream.schemas.errors import InvalidFields, suggest

from .album import as_seen, guesses
from .controls import Group, controls_of
from .press import MAX_PIXELS, MAX_SAMPLES, Press, Result, TooMuch
from .shelf import Forbidden, Shelf
from .views import Mistakes, Opened, Picture, Views, url_of

MAX_UPLOAD_BYTES, MAX_UPLOAD_PIXELS = 32 * 2**20, 50_000_000
MAX_CHANGES = 300

_ARROW = "application/vnd.apache.arrow.stream"
_UPLOADS_AT_ONCE = 4
_PARAMETERS = ("recipe", "seed", "set", "off", "index", "count", "label", "text")
_LAST_INDEX = 2**63 - 2**40

Index = Annotated[int, Query(ge=0, le=_LAST_INDEX, description="Of the sample, or of the first.")]
Count = Annotated[int, Query(ge=1, le=MAX_SAMPLES)]
Labels = Annotated[
    tuple[int, ...], Query(max_length=64, description="Only these classes, by number.")
]


class About(BaseModel):
    recipes: list[str]
    photographs: int
    labelled: bool
    reads: bool
    """Whether there is a trained model."""


class Described(BaseModel):
    description: str
    shape: tuple[int, int, int]
    seed: str
    classes: list[Sign]
    groups: list[Group]


class Asked:
    """A request for something of a recipe."""

    def __init__(
        self,
        request: Request,
        recipe: Annotated[str | None, Query(description="By default, the studio's own.")] = None,
        seed: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
        changes: Annotated[
            tuple[str, ...],
            Query(alias="set", max_length=MAX_CHANGES, description="As `--set` takes."),
        ] = (),
        off: Annotated[
            tuple[str, ...], Query(max_length=64, description="Stages to turn off.")
        ] = (),
    ) -> None:
        for key in request.query_params.keys() - _PARAMETERS:
            raise InputError(f"There is no parameter '{key}'. {suggest(key, _PARAMETERS)}")
        self.name, self._request, self._off = recipe, request, off
        self._changes = (*changes, *([] if seed is None else [f"seed={seed}"]))

    async def answer(self, job: Callable[[Recipe], Result], samples: int = 1) -> Result:
        state = self._request.app.state
        recipe = await run_in_threadpool(state.shelf.changed, self.name, self._changes, self._off)
        if samples > (most := MAX_PIXELS // recipe.image.pixels):
            raise TooMuch(f"A request has up to {MAX_PIXELS:,} pixels, or {most} of these samples.")
        return await state.press.do(lambda: job(recipe), self._request.is_disconnected)


Ask = Annotated[Asked, Depends()]


def build_app(shelf: Shelf, press: Press, views: Views) -> FastAPI:
    # FastAPI's own pages for the description would load scripts from the internet.
    app = FastAPI(
        title="glyphstream", version=version("glyphstream"), docs_url=None, redoc_url=None
    )
    app.state.shelf, app.state.press = shelf, press
    uploads = asyncio.Semaphore(_UPLOADS_AT_ONCE)
    app.add_exception_handler(InputError, _explain)

    @app.get(
        "/api/sample.png", response_class=Response, responses={200: {"content": {"image/png": {}}}}
    )
    async def sample(asked: Ask, index: Index = 0) -> Response:
        """One sample's pixels, exactly as training gets them."""

        def job(recipe: Recipe) -> bytes:
            return to_png(to_picture(to_numpy(press.render(recipe, [index])["image"])[0]))

        return Response(await asked.answer(job), media_type="image/png")

    @app.get(
        "/api/batch.arrows", response_class=Response, responses={200: {"content": {_ARROW: {}}}}
    )
    async def batch(asked: Ask, index: Index = 0, count: Count = 64) -> Response:
        """Consecutive samples with the recipe's `outputs`, as an Arrow IPC stream."""

        def job(recipe: Recipe) -> memoryview:
            found, sink = press.render(recipe, range(index, index + count)), pa.BufferOutputStream()
            with pa.ipc.new_stream(sink, found.schema) as writer:
                writer.write_batch(found)
            return memoryview(sink.getvalue())

        return Response(await asked.answer(job, count), media_type=_ARROW)

    @app.get(
        "/api/recipe.yaml",
        response_class=Response,
        responses={200: {"content": {"application/yaml": {}}}},
    )
    async def recipe_file(asked: Ask) -> Response:
        """A file that extends the recipe, and holds only the changes."""
        text = await asked.answer(lambda recipe: shelf.as_file(asked.name, recipe))
        return Response(text, media_type="application/yaml")

    @app.get("/api/about")
    async def about() -> About:
        """What this studio was given."""
        return About(
            recipes=shelf.names,
            photographs=len(views.album),
            labelled=any(each.sign for each in views.album),
            reads=bool(views.reader),
        )

    @app.get("/api/recipe")
    async def describe(asked: Ask) -> Described:
        """Its classes, and its fields with their values and limits."""
        return await asked.answer(
            lambda recipe: Described(
                description=recipe.description,
                shape=recipe.image.shape,
                seed=str(recipe.seed),
                classes=classes_of(recipe),
                groups=controls_of(recipe),
            )
        )

    @app.get("/api/samples")
    async def samples(
        asked: Ask, index: Index = 0, count: Count = 48, label: Labels = ()
    ) -> list[Picture]:
        """The first `count` from `index` on."""
        return await asked.answer(
            lambda r: views.samples(r, _indices(r, index, count, label)), count
        )

    @app.get("/api/photographs")
    async def photographs(
        asked: Ask, index: Index = 0, count: Count = 6, label: Labels = ()
    ) -> list[Picture]:
        """`count` of each class that is named, or else of all."""
        return await asked.answer(lambda recipe: views.photographs(recipe, label, index, count))

    @app.get("/api/opened")
    async def opened(asked: Ask, index: Index = 0) -> Opened:
        """One sample's stages, its truth and the values that were drawn."""
        return await asked.answer(lambda recipe: views.opened(recipe, index))

    @app.get("/api/written")
    async def written(
        asked: Ask, text: Annotated[str, Query(min_length=1, max_length=300)], index: Index = 0
    ) -> Picture:
        """A text in one sample's hand, material and light."""
        return await asked.answer(lambda recipe: views.written(recipe, index, text))

    @app.get("/api/mistakes")
    async def mistakes(asked: Ask) -> list[Mistakes]:
        """The trained model's most confident ones."""
        return await asked.answer(views.mistakes)

    @app.post("/api/read", openapi_extra={"requestBody": {"content": {"image/*": {}}}})
    async def read(request: Request) -> Picture:
        """The trained model's guesses for the photograph that is the body."""
        if not (reader := views.reader):
            raise InputError("There is no model to read with. Start the studio with --run.")
        if uploads.locked():
            raise HTTPException(429, "Other photographs are being read. Try again in a moment.")
        name = Path("The photograph")

        def job() -> Picture:
            if (pixels := math.prod(page_sizes(name, io.BytesIO(content))[0])) > MAX_UPLOAD_PIXELS:
                raise TooMuch(
                    f"It has {pixels:,} pixels, of {MAX_UPLOAD_PIXELS:,} at most. Crop it."
                )
            picture = open_picture(name, io.BytesIO(content))
            return Picture(
                picture=url_of(as_seen(picture, reader.recipe)),
                guesses=guesses(reader, [picture])[0],
            )

        async with uploads:
            content = await _upload(request)
            return await press.do(job, request.is_disconnected)

    app.mount("/", StaticFiles(packages=[(__package__, "page")], html=True))
    return app


def _indices(recipe: Recipe, start: int, count: int, labels: tuple[int, ...]) -> list[int]:
    classes = len(classes_of(recipe))
    if not all(0 <= label < classes for label in labels):
        raise InputError(f"label: this recipe's classes are 0 to {classes - 1}.")
    steps = sorted({(label - start) % classes for label in labels}) or range(classes)
    return [start + k // len(steps) * classes + steps[k % len(steps)] for k in range(count)]


async def _upload(request: Request) -> bytes:
    content, declared = bytearray(), int(request.headers.get("content-length", 0))
    chunks = request.stream()
    while max(declared, len(content)) <= MAX_UPLOAD_BYTES:
        if (chunk := await anext(chunks, None)) is None:
            return bytes(content)
        content += chunk
    raise TooMuch(f"A photograph has up to {MAX_UPLOAD_BYTES // 2**20} MiB. Crop it to one letter.")


def _explain(request: Request, error: Any) -> Response:
    status = 403 if isinstance(error, Forbidden) else 413 if isinstance(error, TooMuch) else 422
    fields = dict(error.args[1]) if isinstance(error, InvalidFields) else {}
    return JSONResponse({"detail": str(error), "fields": fields}, status)
