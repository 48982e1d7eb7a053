"""HTML pages that hold their own pictures."""

import base64
import io
from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from glyphstream.generators.sources.photographs import to_picture

from .files import replacing, require_new, require_writable


def write_page(out: Path, package: str, template: str, **values: Any) -> None:
    """Fill in a package's template, which may extend `page.html`."""
    loaders = [jinja2.PackageLoader(each, ".") for each in (package, __package__)]
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["percent"] = lambda share: "–" if share is None else f"{share:.1%}"
    environment.filters["picture"] = picture_url
    environment.filters["photograph"] = lambda pixels: picture_url(pixels, "jpeg")
    page = environment.get_template(template).render(kind=template, **values)
    with replacing(out, durable=False) as partial:
        partial.write_text(page, encoding="utf-8", errors="replace")


def require_own(out: Path, template: str) -> Path:
    """Refuse to replace anything but an earlier page of the same kind."""
    require_writable(out.parent)
    with suppress(OSError), out.open("rb") as file:
        if f'content="glyphstream {template}"'.encode() in file.read(1024):
            return out
    return require_new(out)


def data_url(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def picture_url(pixels: np.ndarray, kind: str = "png") -> str:
    encoded = io.BytesIO()
    to_picture(np.atleast_3d(pixels)).save(encoded, kind, quality=90)
    return data_url(kind, encoded.getvalue())
