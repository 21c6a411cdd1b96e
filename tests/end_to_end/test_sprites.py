"""The baked sprites keep the layout that the shaders rely on, whoever regenerates them."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

SPRITES = Path(__file__).resolve().parents[2] / "data" / "sprites"
JPEG_RINGING = 0.06


def load(name):
    return np.asarray(Image.open(SPRITES / f"{name}.jpg")) / 255


def cells(name):
    atlas = load(name)
    rows = 4 * atlas.shape[0] // atlas.shape[1]
    return [cell for row in np.vsplit(atlas, rows) for cell in np.hsplit(row, 4)]


@pytest.mark.parametrize("name", ["clouds", "clouds_alpha"])
def test_the_panorama_has_no_seam(name):
    sky = load(name)
    steps = np.abs(sky - np.roll(sky, 1, axis=1)).mean(axis=0)
    assert steps[0].max() < steps[1:].max()


def test_clouds_and_blue_sky_share_every_eighth_of_the_compass():
    low_sky = load("clouds_alpha")[270:405]  # from 20 degrees down to 4
    for view in np.hsplit(low_sky, 8):
        assert 0.1 < (view > 0.5).mean() < 0.7


@pytest.mark.parametrize("channel", range(3))
def test_clouds_are_brightest_opposite_their_sun(channel):
    light, solid = load("clouds")[256:] ** 2, load("clouds_alpha")[256:] > 0.8
    lead = ((light[..., channel] - light.mean(axis=2)) * solid).sum(axis=0)
    from_sun = np.linspace(0, 2 * np.pi, len(lead)) - channel * 2 * np.pi / 3
    brightest = np.angle(np.sum(lead * np.exp(1j * from_sun)), deg=True)
    assert abs(brightest) > 150


def test_leaves_clear_their_neighbours_and_bark_is_solid():
    *leaves, bark, ribs = cells("plants_alpha")
    for alpha in leaves:
        assert alpha.mean() > 0.1
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 2 * JPEG_RINGING
    assert min(bark.min(), ribs.min()) > 1 - JPEG_RINGING


def test_plain_stems_find_solid_white_on_the_daisy():
    spot = np.s_[34:39, 126:131]  # sprite_uv, in src/render/foliage/plant_mesh.c
    assert cells("plants_alpha")[10][spot].min() > 0.9
    assert cells("plants")[10][spot].min() > 0.9


def test_smoke_fills_its_circles_and_no_more():
    outward = np.hypot(*(np.indices((256, 256)) - 127.5)) / 128
    for alpha in cells("smoke_alpha"):
        assert alpha[outward > 1].max() < JPEG_RINGING
        assert alpha[outward < 0.6].mean() > 0.4


@pytest.mark.parametrize("name, mask, domes", [
    ("plants_normal", "plants_alpha", (0, 1, 2, 3, 5, 7, 14, 15)),
    ("smoke", "smoke_alpha", range(8))])
def test_normals_point_right_on_the_right_and_up_at_the_top(name, mask, domes):
    normals, alphas = cells(name), cells(mask)
    for normal, alpha in ((normals[cell], alphas[cell]) for cell in domes):
        step = len(alpha) // len(normal)
        solid = alpha[::step, ::step] > 0.3
        rows, columns = np.nonzero(solid)
        assert np.corrcoef(columns, normal[solid][:, 0])[0, 1] > 0
        assert np.corrcoef(-rows, normal[solid][:, 1])[0, 1] > 0
