import numpy as np
import pytest
from PIL import Image

from glyphstream.generators.sources.photographs import find_pictures, read_photograph
from glyphstream.schemas import InputError

GREY = np.add.outer(np.arange(32) * 5, np.arange(32) * 2).astype(np.uint8) + 20
UNDO = [None, "FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM"]
UNDO += ["TRANSPOSE", "ROTATE_90", "TRANSVERSE", "ROTATE_270"]


def error_of(path):
    return np.abs(read_photograph(path, 32, 1)[..., 0].astype(int) - GREY).max()


@pytest.mark.parametrize(("orientation", "undo"), list(enumerate(UNDO, start=1)))
def test_each_exif_orientation_loads_upright(tmp_path, orientation, undo):
    picture, exif = Image.fromarray(GREY), Image.Exif()
    exif[0x0112] = orientation
    stored = picture.transpose(Image.Transpose[undo]) if undo else picture
    stored.save(tmp_path / "a.JPG", quality=98, exif=exif)
    assert error_of(tmp_path / "a.JPG") <= 2


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "P"), ("a.png", "LA"), ("é b.png", "RGBA"), ("a.tif", "CMYK"), ("a.bmp", "RGB")],
)
def test_each_mode_gives_the_same_picture(tmp_path, name, mode):
    Image.fromarray(GREY).convert(mode).save(tmp_path / name)
    assert error_of(tmp_path / name) == 0


@pytest.mark.parametrize("deep", [GREY.astype(np.uint16) * 257, GREY.astype(np.float32) / 255])
def test_deep_pictures_are_scaled_not_clipped(tmp_path, deep):
    Image.fromarray(deep).save(tmp_path / "a.tiff", compression="tiff_lzw")
    assert error_of(tmp_path / "a.tiff") == 0


def test_transparent_parts_go_on_as_stone(tmp_path):
    pixels = np.zeros((32, 32, 4), np.uint8)
    pixels[8:16], pixels[16:24] = (190, 160, 130, 255), (170, 140, 110, 255)
    Image.fromarray(pixels).save(tmp_path / "a.png")
    assert (read_photograph(tmp_path / "a.png", 32, 3)[:8] == [180, 150, 120]).all()


def test_a_black_tracing_on_nothing_lies_on_white(tmp_path):
    pixels = np.zeros((32, 32, 4), np.uint8)
    pixels[8:24, :, 3] = 255
    Image.fromarray(pixels).save(tmp_path / "a.png")
    assert np.array_equal(read_photograph(tmp_path / "a.png", 32, 1), 255 - pixels[..., 3:])


def test_a_broken_or_missing_file_is_named(tmp_path):
    Image.fromarray(GREY).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:60])
    (tmp_path / "text.png").write_text("not a picture")
    Image.new("L", (9, 9)).save(tmp_path / "blank.png")
    for name in ("blank.png", "cut.png", "text.png", "gone.png"):
        with pytest.raises(InputError, match=name):
            read_photograph(tmp_path / name, 32, 3)


def test_only_litter_and_notes_are_passed_over(tmp_path):
    (tmp_path / "back").symlink_to(tmp_path)
    for name in ("a.PNG", "b.heic", ".DS_Store", "._a.PNG", "Thumbs.db", "notes.txt"):
        (tmp_path / name).touch()
    assert [path.name for path in find_pictures(tmp_path)] == ["a.PNG", "b.heic"]
