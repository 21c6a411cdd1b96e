"""How a model's textures are found, and how its colours and cut-outs are drawn."""
import json
import os
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from write_gltf import Gltf, needs_assimp, png

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools" / "art"))
from write_3ds import chunk, diffuse_map, material, mesh, model, text  # noqa: E402

DART = np.array([(0, 8, 0), (-2, 0, -1), (2, 0, -1), (0, 0, 2)])  # its nose is along +Y
FACES = [(0, 2, 1), (0, 3, 2), (0, 1, 3), (1, 2, 3)]


@pytest.mark.parametrize(
    "wanted, files, found",
    [
        ("hull.png", ["HULL.JPG", "hull.png", "maps/hull.png"], "hull.png"),
        ("HULL.JPG", ["hull.jpg", "maps/HULL.JPG"], "hull.jpg"),
        (b"\xc9T\xc9.TGA", ["été.tga"], "été.tga"),
        ("HULL.JPG", ["maps/big/hull.jpg"], "maps/big/hull.jpg"),
        ("HULL.JPG", ["../hull.jpg"], "../hull.jpg"),
        ("HULL.JPG", ["../Textures/hull.jpg"], "../Textures/hull.jpg"),
        ("FUSELAGE.JPG", ["fuselage_left.jpeg", "fuselage_a.png"], "fuselage_left.jpeg"),
        ("MYROCK~1.BMP", ["my rocket skin.bmp"], "my rocket skin.bmp"),
        ("wing_top_lef", ["wing_top_left.png"], "wing_top_left.png"),
        ("wing_left.jp", ["wing_left.jpg"], "wing_left.jpg"),
        ("hull.tif", ["hull.png", "hull.txt"], "hull.png"),
        ("C:\\Work\\maps\\hull.png", ["hull.png"], "hull.png"),
        ("HULL.JPG", ["../textures/medres/hull.jpg"], "../textures/medres/hull.jpg"),
        ("HULL.JPG", ["../data/Maps/a/b/hull.jpg"], "../data/Maps/a/b/hull.jpg"),
        ("HULL.JPG", ["../../textures/lores/hull.jpg"], "../../textures/lores/hull.jpg"),
        ("D:\\Tex\\B\\hull.png", ["tex/a/hull.png", "tex/b/hull.png"], "tex/b/hull.png"),
        ("hull.png", ["../../hull.png", "../../another/textures/hull.png"], None),
        ("hull.png", ["hull2.png", "../another model/hull.png"], None),
        ("../private/hull.png", ["../private/hull.png"], None),
    ],
)
def test_textures_are_found_by_name_alone(ripplerange, wanted, files, found):
    for file in ["model.3ds", *files]:
        path = Path(os.path.normpath(ripplerange.folder / "models" / "rocket" / file))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    data = model(material("hull", (0, 0, 0), diffuse_map(wanted)), mesh("dart", DART, FACES))
    (ripplerange.folder / "models/rocket/model.3ds").write_bytes(data)
    report = json.loads(ripplerange.run("--inspect", "models/rocket/model.3ds").stdout)
    assert report["materials"][0]["found"] == found


def painted_dart(colour, *parts):
    return model(
        material("paint", colour, *parts), mesh("dart", DART, FACES, paints={"paint": range(4)})
    )


def magenta_in_flight(ripplerange, *args):
    """Where the frame has that colour, which nothing else on the range has."""
    frame = ripplerange.screenshot(
        "--quality",
        "low",
        "--weather",
        "clear",
        *args,
        seconds=1,
        script="0 aim target\n0 fire\n0 camera follow\n"
    )
    return frame[..., [0, 2]].min(axis=2) > frame[..., 1] * 1.5 + 30


def test_a_model_flies_in_its_colour_or_its_texture(ripplerange):
    folder = ripplerange.folder
    (folder / "plain.3ds").write_bytes(painted_dart((255, 0, 255), diffuse_map("GONE.PNG")))
    (folder / "mapped.3DS").write_bytes(painted_dart((0, 0, 0), diffuse_map("SKIN.PNG")))
    Image.new("RGB", (8, 8), (255, 0, 255)).save(folder / "skin.png")

    plain = magenta_in_flight(ripplerange, "plain.3ds")
    assert plain.sum() > 30 and not magenta_in_flight(ripplerange).any()
    assert (magenta_in_flight(ripplerange, "mapped.3DS") ^ plain).sum() < plain.sum() / 10
    assert (
        magenta_in_flight(ripplerange, "plain.3ds", "--missile-axis", "-y") ^ plain
    ).sum() > plain.sum() / 4


def test_a_missing_or_damaged_texture_is_a_warning_and_a_bad_model_an_error(ripplerange):
    """The name is its own, since the search for a texture reaches the folders of other tests."""
    folder = ripplerange.folder
    (folder / "dart.3ds").write_bytes(painted_dart((9, 9, 9), diffuse_map("LOST.PNG")))
    run = ["--headless", "--seconds", 0, "dart.3ds"]
    assert 'dart.3ds: texture "LOST.PNG" was not found' in ripplerange.run(*run).stderr
    (folder / "lost.png").write_bytes(b"\x89PNG")
    assert "lost.png: the PNG picture is damaged" in ripplerange.run(*run).stderr
    (folder / "dart.3ds").write_bytes(model(mesh("line", DART, [(0, 1, 1)])))
    assert "dart.3ds: none of its triangles has any area" in ripplerange.run(*run, status=1).stderr


SQUARE = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
SQUARE_FACES = [(0, 1, 2), (0, 2, 3)]
SQUARE_UVS = (SQUARE[:, :2] + 1) / 2
MAGENTA = (255, 0, 255)
CLOSE_UP = "0 look 0 2.8 9.6 0 1.4 7 0.7\n0 cut\n"


def spot(inside, outside):
    """A picture whose middle quarter differs."""
    pixels = np.full((64, 64, len(outside)), outside, np.uint8)
    pixels[16:48, 16:48] = inside
    return Image.fromarray(pixels)


def square_3ds(colour, *parts):
    square = mesh("square", SQUARE, SQUARE_FACES, uvs=SQUARE_UVS, paints={"paint": [0, 1]})
    return model(material("paint", colour, chunk(0xA081), *parts), square)


def on_the_launcher(ripplerange, name, data, quality="low"):
    (ripplerange.folder / name).write_bytes(data)
    return ripplerange.screenshot(
        "--life", "off",
        name, "--quality", quality, "--weather", "clear", "--seed", 1, "--missile-axis", "+y",
        seconds=0.02, size="160x120", script=CLOSE_UP)


def magenta(frame):
    return frame[..., [0, 2]].min(axis=2) > frame[..., 1] * 1.5 + 30


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_cut_out_shows_what_is_behind_it_with_no_fringe(ripplerange, quality):
    spot((*MAGENTA, 255), (0, 255, 0, 0)).save(ripplerange.folder / "cut.png")
    Image.new("L", (1, 1)).save(ripplerange.folder / "none.png")
    hidden = chunk(0xA210, chunk(0xA300, text("none.png")))
    solid, cut, nothing = (
        on_the_launcher(ripplerange, "square.3ds", square_3ds(MAGENTA, *parts), quality)
        for parts in ([], [diffuse_map("cut.png")], [hidden])
    )
    assert magenta(solid).sum() > 400 and not magenta(nothing).any()
    assert magenta(cut).sum() / magenta(solid).sum() == pytest.approx(0.25, abs=0.06)
    # Every pixel is a mixture of the paint and of what lies behind it, or behind its neighbours.
    near = [np.roll([solid, nothing], (y, x), (1, 2)) for y in (-1, 0, 1) for x in (-1, 0, 1)]
    astray = np.maximum(np.min(near, (0, 1)) - cut, cut - np.max(near, (0, 1))).max(axis=2) >= 10
    assert astray.sum() <= 3  # a fringe would be 90 pixels long


def test_gltf_alpha_modes_and_vertex_colours_are_drawn(ripplerange):
    needs_assimp(ripplerange)

    def covered(**how):
        gltf = Gltf()
        picture = gltf.texture(png(spot((255, 255, 255, 255), (255, 255, 255, 100))))
        paint = gltf.material({"baseColorTexture": picture}, doubleSided=True, **how)
        gltf.root(mesh=gltf.mesh(SQUARE, SQUARE_FACES, paint, TEXCOORD_0=SQUARE_UVS,
                                 COLOR_0=[(1, 0, 1)] * 4))
        return magenta(on_the_launcher(ripplerange, "square.glb", gltf.glb())).sum()

    opaque = covered()
    assert opaque > 400
    assert covered(alphaMode="MASK", alphaCutoff=0.7) / opaque == pytest.approx(0.25, abs=0.08)
