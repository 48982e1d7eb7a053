import os

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms

from glyphstream.generators.sources.photographs import (
    find_pictures,
    open_page,
    open_picture,
    page_sizes,
    read_photograph,
)
from glyphstream.schemas import InputError

GREY = np.add.outer(np.arange(32) * 5, np.arange(32) * 2).astype(np.uint8) + 20
COLOUR = np.dstack([GREY, GREY[::-1], GREY.T])[:24]
DEEP = COLOUR.astype(np.uint16) * 257
UNDO = [None, "FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM"]
UNDO += ["TRANSPOSE", "ROTATE_90", "TRANSVERSE", "ROTATE_270"]


def error_of(path):
    return np.abs(read_photograph(path, 32, 1)[..., 0].astype(int) - GREY).max()


def by_pillow(mode="RGB", **options):
    return lambda file: Image.fromarray(COLOUR).convert(mode).save(file, **options)


def by_tifffile(pixels, photometric="rgb", **options):
    return lambda file: tifffile.imwrite(file, pixels, photometric=photometric, **options)


@pytest.mark.parametrize("name", ["a.JPG", "a.png", "a.webp", "a.tif"])
@pytest.mark.parametrize(("orientation", "undo"), list(enumerate(UNDO, start=1)))
def test_each_exif_orientation_loads_upright(tmp_path, name, orientation, undo):
    picture, exif = Image.fromarray(GREY[:24]), Image.Exif()
    exif[0x0112] = orientation
    stored = picture.transpose(Image.Transpose[undo]) if undo else picture
    stored.save(tmp_path / name, exif=exif, **({} if name == "a.tif" else {"quality": 98}))
    found = np.asarray(open_picture(tmp_path / name))[..., 1]
    assert np.abs(found.astype(int) - GREY[:24]).max() <= 3


def test_a_camera_s_odd_tag_doesnt_stop_the_turn(tmp_path):
    exif = Image.Exif()
    exif.update({0x010F: "Maker", 0x0112: 6})
    as_text = exif.tobytes().replace(b"\x01\x0f", b"\x01\x1a")  # a resolution, which is a number
    Image.fromarray(np.rot90(GREY)).save(tmp_path / "a.jpg", quality=98, exif=as_text)
    assert error_of(tmp_path / "a.jpg") <= 2


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
PLANES = {"planarconfig": "separate"}
IN_COLOUR = {
    "alpha.png": (by_pillow("RGBA"), 0),
    "16-bit.png": (lambda file: cv2.imwrite(file, DEEP[..., ::-1]), 0),
    "UPPER.JPEG": (by_pillow(quality=98, subsampling=0, progressive=True), 4),
    "cmyk.jpg": (by_pillow("CMYK", quality=98), 4),
    "phone.jpg": (
        by_pillow(
            format="MPO",
            quality=98,
            subsampling=0,
            save_all=True,
            append_images=[Image.new("RGB", (8, 8))],
        ),
        4,
    ),
    "jpeg by another name.png": (by_pillow(format="JPEG", quality=98, subsampling=0), 4),
    "lossless.webp": (by_pillow(lossless=True), 0),
    "lossy.WEBP": (by_pillow("RGBA", quality=98), 9),
    "plain.bmp": (by_pillow(), 0),
    "archive.jp2": (by_pillow(), 0),
    "cmyk.tif": (by_pillow("CMYK"), 0),
    "cmyk with its original's profile.tif": (by_pillow("CMYK", icc_profile=SRGB), 0),
    "lzw.TIF": (by_pillow(compression="tiff_lzw"), 0),
    "packbits.tif": (by_pillow(compression="packbits"), 0),
    "jpeg.tif": (by_pillow(compression="jpeg", quality=98), 4),
    "16-bit.tif": (by_tifffile(DEEP), 0),
    "16-bit big-endian.tif": (by_tifffile(DEEP, byteorder=">"), 0),
    "16-bit zip.tif": (by_tifffile(DEEP, compression="zlib", predictor=True), 0),
    "16-bit tiles.tif": (by_tifffile(DEEP, tile=(16, 16), bigtiff=True), 0),
    "16-bit planes.tif": (by_tifffile(np.moveaxis(DEEP, 2, 0), **PLANES), 0),
    "16-bit zip planes.tif": (
        by_tifffile(np.moveaxis(DEEP, 2, 0), compression="zlib", **PLANES),
        0,
    ),
    "16-bit cmyk.tif": (by_tifffile(np.dstack([~DEEP, 0 * DEEP[..., 0]]), "separated"), 0),
}


@pytest.mark.parametrize("name", IN_COLOUR)
def test_each_form_of_a_colour_picture_gives_its_pixels(tmp_path, name):
    save, lost = IN_COLOUR[name]
    save(tmp_path / name)
    assert np.abs(np.asarray(open_picture(tmp_path / name)).astype(int) - COLOUR).max() <= lost


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "L"), ("a.png", "P"), ("a.png", "LA"), ("a.gif", "P"), ("a.tif", "P")],
)
def test_grey_and_palette_pictures_give_their_pixels(tmp_path, name, mode):
    Image.fromarray(GREY).convert(mode).save(tmp_path / name)
    assert error_of(tmp_path / name) == 0


@pytest.mark.parametrize(
    "save",
    [
        lambda file: Image.fromarray(GREY * np.uint16(257)).save(file, "PNG"),
        lambda file: Image.fromarray(GREY * np.uint16(257)).save(file, compression="tiff_lzw"),
        by_tifffile(GREY * np.uint16(257), "minisblack", byteorder=">", compression="zlib"),
        by_tifffile(~(GREY * np.uint16(257)), "miniswhite"),
        by_tifffile(~GREY, "miniswhite"),
        by_tifffile(np.rint(GREY * (4095 / 255)).astype(np.uint16), "minisblack"),
        by_tifffile(GREY / np.float32(255), "minisblack"),
    ],
    ids=["png", "lzw", "big-endian", "0 is white", "8-bit 0 is white", "12-bit", "float"],
)
def test_deep_grey_pictures_are_scaled_not_clipped(tmp_path, save):
    save(tmp_path / "a.tiff")
    assert error_of(tmp_path / "a.tiff") == 0


def test_a_glint_doesnt_darken_a_picture_of_reflectances(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.float32([[0, 0.2, 1, 1.7]]))
    assert np.asarray(open_picture(tmp_path / "a.tif"))[0, :, 0].tolist() == [0, 51, 255, 255]


def test_a_tiff_s_thumbnails_are_not_pages(tmp_path):
    with tifffile.TiffWriter(tmp_path / "book.tif") as book:
        for page in (GREY, GREY[:24]):
            book.write(page[::4, ::4], subfiletype=1)
            book.write(page)
    assert page_sizes(tmp_path / "book.tif") == [(32, 32), (32, 24)]
    assert error_of(tmp_path / "book.tif") == 0
    assert open_page(tmp_path / "book.tif", 1).size == (32, 24)
    with pytest.raises(InputError, match="has no page 3"):
        open_page(tmp_path / "book.tif", 2)
    tifffile.imwrite(tmp_path / "raw.dng", GREY, subfiletype=1)
    with pytest.raises(InputError, match="only a thumbnail"):
        open_picture(tmp_path / "raw.dng")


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
    Image.fromarray(GREY).save(avif := tmp_path / "holed.avif")
    avif.write_bytes(avif.read_bytes().replace(b"iloc", b"free"))
    for name in ("blank.png", "cut.png", "text.png", "gone.png", "holed.avif"):
        with pytest.raises(InputError, match=name):
            read_photograph(tmp_path / name, 32, 3)


def test_only_litter_and_notes_are_passed_over(tmp_path):
    (tmp_path / "back").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    for name in ("a.PNG", "b.heic", ".DS_Store", "._a.PNG", "Thumbs.db", "notes.txt"):
        (tmp_path / name).touch()
    assert [path.name for path in find_pictures(tmp_path)] == ["a.PNG", "b.heic"]
