"""The layout that `export` writes for line readers: a PNG file and an ALTO 4 file for each page."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import cv2
import numpy as np
import pyarrow as pa

from glyphstream.schemas import InputError, Recipe

from .export_formats import Pictures, encode_pictures

_NAMESPACE = "http://www.loc.gov/standards/alto/ns-v4#"


def encode_pages(batch: pa.RecordBatch) -> pa.RecordBatch:
    truth = pa.StructArray.from_arrays([batch["lines"], batch["boxes"]], ["lines", "boxes"])
    return encode_pictures(batch.select(["index", "image"])).append_column("truth", truth)


class Alto(Pictures):
    """As kraken and eScriptorium read it. `manifest.txt` lists the ALTO files."""

    encode = staticmethod(encode_pages)
    outputs: tuple[str, ...] = ("boxes", "lines")
    summary = "manifest.txt"

    def __init__(self, recipe: Recipe, samples: int) -> None:
        if recipe.kind not in ("page", "line", "tablet"):
            raise InputError(f"ALTO is for pages, lines and tablets, not `kind: {recipe.kind}`.")
        super().__init__(recipe, samples)

    def _files(self, index: int) -> tuple[str, str]:
        return f"{self._stem(index)}.png", f"{self._stem(index)}.xml"

    def _truth(self, index: int, truth: Any) -> str:
        for line in truth["lines"]:  # kraken refuses a point on the picture's far edge
            for name in ("baseline", "polygon"):
                line[name] = np.clip(line[name], 0, (self._width - 1, self._height - 1))
        alto = Element("alto", xmlns=_NAMESPACE)
        about = SubElement(alto, "Description")
        SubElement(about, "MeasurementUnit").text = "pixel"
        SubElement(SubElement(about, "sourceImageInformation"), "fileName").text = self._files(
            index
        )[0]
        size = {"WIDTH": str(self._width), "HEIGHT": str(self._height)}
        page = SubElement(SubElement(alto, "Layout"), "Page", size, ID="page", PHYSICAL_IMG_NR="1")
        space, boxes = (
            SubElement(page, "PrintSpace", size, HPOS="0", VPOS="0"),
            iter(truth["boxes"]),
        )
        for block, lines in groupby(enumerate(truth["lines"]), lambda each: each[1]["block"]):
            own = dict(lines)
            outline = _hull([point for line in own.values() for point in line["polygon"]])
            parent = _region(space, "TextBlock", outline, ID=f"block-{block}")
            for number, line in own.items():
                names = {"ID": f"line-{number}", "BASELINE": _points(line["baseline"])}
                element = _region(parent, "TextLine", line["polygon"], **names)
                for place, word in enumerate(line["text"].split(" ")):
                    if place:
                        SubElement(element, "SP")
                    box = next(boxes)
                    SubElement(element, "String", _bounds([box[:2], box[2:]]), CONTENT=word)
        indent(alto)
        return tostring(alto, "unicode", xml_declaration=True)

    def _summarise(self, out: object) -> Iterable[str]:
        return (f"{self._files(index)[1]}\n" for index in range(self._samples))


def _region(parent: Element, tag: str, outline: Any, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes | _bounds(outline))
    SubElement(SubElement(element, "Shape"), "Polygon", POINTS=_points(outline))
    return element


def _hull(points: list[list[float]]) -> Any:
    return cv2.convexHull(np.array(points, np.float32))[:, 0]


def _bounds(points: Any) -> dict[str, str]:
    corner, far = np.rint(np.min(points, 0)), np.rint(np.max(points, 0))
    edges = zip(("HPOS", "VPOS", "WIDTH", "HEIGHT"), [*corner, *(far - corner)], strict=True)
    return {name: f"{edge:.0f}" for name, edge in edges}


def _points(points: Any) -> str:
    return " ".join(str(round(float(value))) for point in points for value in point)
