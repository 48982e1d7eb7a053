import numpy as np
import pytest
from scipy import ndimage
from skimage import restoration
from skimage.restoration import uft

from glyphstream.generators import Generator
from glyphstream.generators.deconvolution import (
    METHODS,
    Harm,
    as_bytes,
    blurred,
    deconvolve,
    estimate,
    filtered,
)
from glyphstream.schemas import Recipe, to_numpy
from glyphstream.services.quality import psnr

BLUR = 0.002


def mirrored(picture):
    return np.pad(picture, [(0, side) for side in picture.shape], "symmetric")


def turbulence(shape):
    down, across = (np.fft.fftfreq(side) * 256 for side in shape)
    return np.exp(-BLUR * np.add.outer(down**2, across**2) ** (5 / 6))


@pytest.fixture
def picture(rng):
    return rng.random((9, 12), np.float32)


def test_the_blur_is_the_turbulence_model_on_the_mirrored_picture(picture):
    expected = np.fft.ifft2(np.fft.fft2(mirrored(picture)) * turbulence((18, 24))).real
    assert blurred(picture, BLUR) == pytest.approx(expected[:9, :12], abs=1e-5)


@pytest.mark.parametrize("method", ["wiener", "cls"])
def test_the_filters_agree_with_scikit_image(picture, method):
    laplacian, _ = uft.laplacian(2, (18, 24))
    penalty = np.sqrt(laplacian) if method == "wiener" else None
    spread, mean = np.fft.fftshift(np.fft.ifft2(turbulence((18, 24))).real), picture.mean()
    expected = (
        restoration.wiener(mirrored(picture - mean), spread, 0.02, penalty, clip=False) + mean
    )
    found = deconvolve(picture, method, Harm(BLUR, 0, 0), 0.02)
    assert found == pytest.approx(expected[:9, :12], abs=1e-4)


def test_least_squares_agrees_with_a_direct_solve(picture):
    units = np.eye(picture.size).reshape(-1, *picture.shape)
    blur = np.array([blurred(unit, BLUR).ravel() for unit in units]).T
    laplacian = np.array([ndimage.laplace(unit).ravel() for unit in units]).T
    normal = blur.T @ blur + 0.02 * laplacian.T @ laplacian
    expected = np.linalg.solve(normal, blur.T @ picture.ravel()).reshape(picture.shape)
    assert deconvolve(picture, "cls", Harm(BLUR, 0, 0), 0.02) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("blur", "noise"), [(0.002, 0.0002), (0.005, 0.002)])
def test_blur_and_noise_are_estimated_well_enough_to_restore(rng, blur, noise):
    recipe = Recipe.load("arabic-manuscript", {"outputs": ["clean"], "image.channels": 1})
    clean = to_numpy(Generator(recipe).render([1])["clean"])[0, 300:684, 200:584]
    soft = blurred(clean[..., 0] / np.float32(255), blur)
    harmed = as_bytes(soft + rng.normal(0, noise**0.5, soft.shape))[..., None]
    found = estimate(harmed[..., 0] / np.float32(255))
    assert found.noise == pytest.approx(noise, rel=0.15)
    assert found.blur == pytest.approx(blur, rel=0.35)
    for method in METHODS:
        assert psnr(filtered(harmed, method), clean) > psnr(harmed, clean) + 1.5
