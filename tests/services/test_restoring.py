import numpy as np
import pytest
from PIL import Image, ImageCms

from glyphstream.schemas import InputError
from glyphstream.services import Filter, compare_restorers, restore_pages
from glyphstream.services.contests import contest_scores, score_pages
from glyphstream.services.quality import quality

FILTER = Filter("cls", 0.002, 0.001)


@pytest.fixture
def save(tmp_path, rng):
    def picture(name, mode="RGB", size=(40, 30), **options):
        (file := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(rng.integers(0, 256, (*size[::-1], 3), np.uint8)).convert(mode).save(
            file, **options
        )
        return file

    return picture


def made(folder):
    return sorted(str(file.relative_to(folder)) for file in folder.rglob("*.png"))


def test_every_page_gets_a_name_of_its_own_in_its_subfolder(save, tmp_path):
    for name in ("in/a.jpg", "in/A.tif", "in/deep/a.png", "in/v1.2.png"):
        save(name)
    second = Image.new("L", (20, 24), 90)
    save("in/book.tiff", save_all=True, append_images=[second])
    for _ in range(2):  # the results lie among the inputs, and aren't taken for more of them
        restore_pages(FILTER, tmp_path / "in", out := tmp_path / "in/out")
        assert made(out) == [
            "A-tif.png",
            "a-jpg.png",
            "book-1.png",
            "book-2.png",
            "deep/a.png",
            "v1.2.png",
        ]
    assert len(restore_pages(FILTER, tmp_path / "in", tmp_path / "in/again")) == 6
    assert Image.open(out / "book-2.png").tobytes() == second.tobytes()
    with pytest.raises(InputError, match="would both become"):
        restore_pages(FILTER, [save("one/p.png"), save("two/p.png")], tmp_path / "other")


def test_resolution_colour_profile_and_greyness_are_kept(save, tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    files = [save("a.tif", dpi=(600, 300), icc_profile=profile), save("b.tif", "L")]
    colour, grey = (
        Image.open(each.path) for each in restore_pages(FILTER, files, tmp_path / "out")
    )
    assert colour.info["dpi"] == pytest.approx((600, 300), abs=0.1)
    assert colour.info["icc_profile"] == profile
    assert (grey.mode, "dpi" in grey.info) == ("L", False)


def test_nothing_is_overwritten(save, tmp_path):
    before = (page := save("in/a.png")).read_bytes()
    for images in (page, page.parent):
        with pytest.raises(InputError, match="Choose another --out"):
            restore_pages(FILTER, images, page.parent)
    with pytest.raises(InputError, match="one of the pages"):
        restore_pages(FILTER, tmp_path, page.parent)
    assert page.read_bytes() == before
    restore_pages(FILTER, page, tmp_path / "out")
    with pytest.raises(InputError, match="with these settings"):
        restore_pages(Filter("wiener"), page, tmp_path / "out")


def test_an_interrupted_job_goes_on_and_workers_give_the_same(save, tmp_path):
    def stop(done, total):
        if done == 2:
            raise KeyboardInterrupt

    files = [save(f"in/{n}.png") for n in range(4)]
    with pytest.raises(KeyboardInterrupt):
        restore_pages(FILTER, files, tmp_path / "out", on_progress=stop)
    first = {file: file.stat().st_mtime_ns for file in (tmp_path / "out").glob("*.png")}
    resumed = restore_pages(FILTER, files, tmp_path / "out", workers=2)
    assert len(first) == 2
    assert first == {file: file.stat().st_mtime_ns for file in first}
    for ours, whole in zip(resumed, restore_pages(FILTER, files, tmp_path / "whole"), strict=True):
        assert ours.path.read_bytes() == whole.path.read_bytes()


def test_a_bad_file_is_named_and_markup_in_a_name_stays_text(save, tmp_path):
    save("in/<script>.png")
    (tmp_path / "in/bad.png").write_text("no picture")
    with pytest.raises(InputError, match=r"bad\.png"):
        restore_pages(FILTER, tmp_path / "in", tmp_path / "out")
    reasons = []
    assert (
        len(restore_pages(FILTER, tmp_path / "in", tmp_path / "out", on_unusable=reasons.append))
        == len(reasons)
        == 1
    )
    assert "&lt;script&gt;" in (tmp_path / "out/report.html").read_text()


def test_the_command_scores_pages_beside_their_references(save, cli):
    save("in/a.png")
    save("truth/A.tif")
    shown = cli(
        "restore", "in", "--out", "out", "--method", "combined", "--reference", "truth"
    ).stdout
    assert "AMBE" in shown
    assert "out/a.png" in shown


def test_skipping_every_page_is_an_error(tmp_path):
    (tmp_path / "torn.png").touch()
    with pytest.raises(InputError, match="None of the pictures"):
        restore_pages(FILTER, tmp_path / "torn.png", tmp_path / "out", on_unusable=print)
    assert not (tmp_path / "out").exists()


def test_quality_has_known_values(rng):
    reference = rng.integers(50, 100, (32, 32, 3), np.uint8) * 2
    brighter, flatter = quality(reference + 10, reference), quality(reference // 2, reference)
    assert (brighter.psnr, brighter.ambe) == pytest.approx((20 * np.log10(25.5), 10), abs=1e-3)
    assert (brighter.sharpness, flatter.sharpness) == pytest.approx((1, 0.25), abs=1e-3)
    for same in (reference, reference[:1, :2]):
        assert quality(same, same).ssim == pytest.approx(1)


def test_the_table_corrects_brightness_for_every_restorer(save, tmp_path):
    save("pages/a.png", size=(280, 280))
    learned = {"darker": lambda pixels: pixels // 2}
    rows = compare_restorers(tmp_path / "pages", learned, crops=1, out=tmp_path / "table.csv")
    first = {row.restorer: row for row in rows if row.preset == "technique-1"}
    assert (len(rows), list(first)) == (25, ["untouched", "wiener", "cls", "combined", "darker"])
    assert first["darker"].psnr == pytest.approx(first["untouched"].psnr, abs=0.01)
    assert first["darker"].ambe > 50 > first["untouched"].ambe


def test_the_contests_measures_have_known_values():
    truth, skeleton = np.zeros((2, 32, 32), bool)
    truth[10:15, 4:28], skeleton[12, 6:26] = True, True
    ink = truth.copy()
    ink[25, 5] = True  # a speck among bare pixels has the whole weight, 1, over 4 mixed blocks
    found = contest_scores(ink, truth, skeleton)
    assert (found.f_measure, found.psnr, found.drd) == pytest.approx(
        (240 / 241, 30.103, 0.25), abs=1e-3
    )
    thin = contest_scores(skeleton, truth, skeleton)
    assert (thin.f_measure, thin.pseudo_f_measure) == pytest.approx((2 / 7, 1))


def test_otsu_scores_as_published_with_the_data(real_data):
    found = score_pages(lambda page: page[..., 0] > 128, real_data / "dibco/dibco2009")
    assert found.mean["otsu"].f_measure == pytest.approx(0.786, abs=5e-4)


def test_truth_that_is_missing_or_inverted_is_named(save, tmp_path):
    save("images/a.png")
    Image.new("1", (40, 30)).save(save("truth/a_GT.png"))
    with pytest.raises(InputError, match="black ink on white"):
        score_pages(lambda page: page[..., 0] > 128, tmp_path)
    save("images/b.png")
    with pytest.raises(InputError, match=r"b\.png: a page needs one truth"):
        score_pages(lambda page: page[..., 0] > 128, tmp_path)
