import numpy as np
import pytest
from skimage.measure import regionprops

from glyphstream.generators import Generator
from glyphstream.schemas import InputError, Recipe, to_arrays, to_numpy

LINES = {"inscription": {"lines": 3, "letters": 5}, "image.size": 150}
TURN = {"augment": [{"name": "Affine", "args": {"rotate": [-40, 40], "scale": 1.5, "p": 1}}]}
OUTLINES = {"script": {"fonts": "DejaVu Serif", "characters": "A-H", "font_forms": "outline"}}


def samples(name, changes, count=20):
    batch = Generator(Recipe.load(name, LINES | changes)).render(range(count))
    batch.validate(full=True)
    lists = map(to_arrays, (batch["labels"], batch["boxes"]))
    return zip(batch["text"].to_pylist(), to_numpy(batch["mask"]), *lists, strict=True)


@pytest.mark.parametrize("changes", [{}, TURN, OUTLINES, {"image.size": 20}])
def test_each_letter_has_a_class_and_a_box_that_fits_its_mask(changes):
    characters = [each.character for each in Recipe.load("greek-papyrus", changes).script.letters()]
    for text, mask, labels, boxes in samples("greek-papyrus", changes):
        regions = regionprops(mask)
        assert [region.label for region in regions] == list(range(1, len(labels) + 1))
        assert boxes[:, [1, 0, 3, 2]].tolist() == [list(region.bbox) for region in regions]
        assert text.replace("\n", "") == "".join(characters[label] for label in labels)


@pytest.mark.parametrize(
    ("name", "mirror", "forward"),
    [("greek-stone", 0, 1), ("aramaic-stone", 0, -1), ("greek-stone", 1, -1)],
)
def test_the_text_is_in_reading_order(name, mirror, forward):
    for text, _, _, boxes in samples(name, {"hand.mirror": mirror, "camera.view.roll": 0}):
        ends = np.cumsum([len(line) for line in text.split("\n")])
        lines = np.split((boxes[:, :2] + boxes[:, 2:]) / 2, ends[:-1])
        assert 2 <= len(lines) <= 3
        assert all((forward * np.diff(line[:, 0]) > 0).all() for line in lines)
        assert (np.diff([line[:, 1].mean() for line in lines]) > 0).all()


def test_a_label_belongs_to_the_letter_under_it():
    plain = {"script": {"alphabet": "greek", "characters": "iota,omicron", "styles": "classical"}}
    batch = Generator(Recipe().override(LINES | plain)).render(range(10))
    labels, boxes = (np.concatenate(to_arrays(batch[name])) for name in ("labels", "boxes"))
    narrow = (boxes[:, 2] - boxes[:, 0]) < 0.4 * (boxes[:, 3] - boxes[:, 1])
    assert np.array_equal(narrow, labels == 0)
    with pytest.raises(InputError, match="to_arrays"):
        to_numpy(batch["boxes"])
