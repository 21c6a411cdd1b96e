"""glTF, OBJ and STL models through --inspect: their geometry, other files and faults."""
import codecs
import json
import os
import struct

import numpy as np
import pytest
from PIL import Image

from test_models import FACES, POINTS, TURNED, assert_reports, solids
from write_gltf import Gltf, data_uri, needs_assimp, png

PIXEL = png(Image.new("RGB", (1, 1)))
OBJ = "".join(f"v {x} {y} {z}\n" for x, y, z in POINTS) + "".join(
    f"f {a + 1} {b + 1} {c + 1}\n" for a, b, c in FACES)
TEXT_STL = "solid a\n" + "".join(
    "facet normal 0 0 0\n outer loop\n" + "".join(f"  vertex {x} {y} {z}\n" for x, y, z in corners)
    + " endloop\nendfacet\n" for corners in POINTS[FACES, :]) + "endsolid a\n"


@pytest.fixture(autouse=True)
def assimp(ripplerange):
    needs_assimp(ripplerange)


def binary_stl(header=b"", count=4, points=POINTS):
    facets = (struct.pack("<12x9fH", *corners.ravel(), 0) for corners in points[FACES, :])
    return struct.pack("<80sI", header, count) + b"".join(facets)


def solid(points=POINTS, faces=FACES, **document):
    gltf = Gltf(**document)
    gltf.mesh(points, faces)
    return gltf


def tree(*nodes, faces=FACES):
    """The first node is the root."""
    return solid(faces=faces, nodes=list(nodes), scenes=[{"nodes": [0]}])


def run(ripplerange, files, status=0):
    """Inspects the first of the files."""
    for name, data in files.items():
        path = ripplerange.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
    return ripplerange.run("--inspect", next(iter(files)), status=status)


WHOLE = solid().root(mesh=0)
SPELLINGS = {
    "binary": {"мой 100%.GLB": WHOLE.glb()},
    "binary under the other name": {"a.gltf": WHOLE.glb()},
    "data URI and byte order mark": {"a.gltf": codecs.BOM_UTF8 + WHOLE.text()},
    "encoded URI": {"é/a.gltf": WHOLE.text("sub/my%20%C3%A9.bin"), "é/sub/my é.bin": WHOLE.buffer},
    "literal percent": {"a.gltf": WHOLE.text("a%20b.bin"), "a%20b.bin": WHOLE.buffer},
    "buffer in another case": {"a.gltf": WHOLE.text("C:\\x\\A.BIN"), "a.bin": WHOLE.buffer},
    "unused NaN": {"a.glb": solid([*POINTS, (np.nan, 1e9, 0)]).root(mesh=0).glb()},
    "BOM and CRLF": {"a.OBJ": "\ufeff" + OBJ.replace("\n", "\r\n")},
    "UTF-16": {"a.obj": OBJ.encode("utf-16")},
    "indents, comments, CR": {"a.obj": "# C:\\\r" + OBJ.replace("\n", " # x\r\t ")},
    "continued, no last newline": {"a.obj": OBJ.replace("f 1", "f \\\r\n1").strip()},
    "points and lines": {"a.obj": OBJ + "v 9 9 9\nl 1 5\np 5\nf 1 5\n"},
    "text": {"a.stl": TEXT_STL},
    "shouted": {"a.STL": "\ufeff\n" + TEXT_STL.upper().replace(" A", " é").replace("\n", "\r\n")},
    "no endsolid": {"a.stl": TEXT_STL.removesuffix("endsolid a\n")},
    "binary that says solid": {"a.stl": binary_stl(b"solid a".ljust(80)) + b"\r\n"},
    "no count": {"a.stl": binary_stl(count=0)},
}


@pytest.mark.parametrize("case", SPELLINGS)
def test_the_same_solid_is_read_however_it_is_written(ripplerange, case):
    result = run(ripplerange, SPELLINGS[case])
    assert_reports(json.loads(result.stdout), solids(POINTS))
    assert result.stderr == ""


def test_a_concave_polygon_is_filled_and_no_more(ripplerange):
    corners = [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)]
    text = "".join(f"v {x} {y} 0\n" for x, y in corners) + "f 1 2 3 4 5 6 7 8\nf -8 -7 -6 -1\n"
    report = json.loads(run(ripplerange, {"a.obj": text}).stdout)
    assert (report["triangles"], report["area"]) == (6 + 2, pytest.approx(7 + 9))


def test_nodes_place_their_instances_and_lines_are_left_out(ripplerange):
    gltf = tree(
        {"children": [1, 2, 3], "translation": [0, 0, 9], "rotation": [0, 0, -0.5**0.5, 0.5**0.5]},
        {"mesh": 0, "translation": [5, 0, 0]},
        {"mesh": 0, "matrix": np.diag([1.0, 1, -2, 1]).ravel().tolist()},
        {"mesh": 1},
        {"mesh": 0, "translation": [99, 0, 0]},  # in no scene
    )
    gltf.mesh(POINTS * 50, [0, 1], mode=1)
    report = json.loads(run(ripplerange, {"a.glb": gltf.glb()}).stdout)
    assert_reports(report, solids(TURNED + (0, -5, 9), TURNED * (1, 1, -2) + (0, 0, 9)))


def test_a_skinned_mesh_stands_where_its_bones_put_it(ripplerange):
    gltf = Gltf()
    gltf.root(translation=[4, 0, 0]).root(translation=[0, 8, 0])
    gltf.add("skins", joints=[0, 1], inverseBindMatrices=gltf.accessor([np.diag([2, 2, 2, 1])] * 2))
    skinned = gltf.mesh(
        POINTS, FACES, JOINTS_0=[(0, 1, 0, 0)] * 4, WEIGHTS_0=[(0.75, 0.25, 0, 0)] * 4)
    gltf.root(mesh=skinned, skin=0, scale=[9, 9, 9])
    report = json.loads(run(ripplerange, {"a.glb": gltf.glb()}).stdout)
    assert_reports(report, solids(POINTS * 2 + (3, 2, 0)))


def textured(picture, webp=False):
    gltf = Gltf()
    paint = gltf.material({"baseColorTexture": gltf.texture(picture)})
    if webp:
        gltf.document["textures"] = [{"extensions": {"EXT_texture_webp": {"source": 0}}}]
        gltf.document["extensionsRequired"] = gltf.document["extensionsUsed"] = ["EXT_texture_webp"]
    return gltf.root(mesh=gltf.mesh(POINTS, FACES, paint, TEXCOORD_0=POINTS[:, :2]))


def with_library(name):
    return f"mtllib {name}\nusemtl paint\n{OBJ}"


def mapped(statement):
    return {"a.obj": with_library("a.mtl"), "a.mtl": f"newmtl paint\nmap_Kd {statement}\n"}


MTL = "\ufeffnewmtl paint\r\n\tmap_Kd skin.png \r\n"
TEXTURES = {
    "in the buffer": ({"a.glb": textured(PIXEL).glb()}, "a.glb"),
    "data URI": ({"a.gltf": textured(data_uri(PIXEL, "image/png")).text()}, "a.gltf"),
    "odd type": ({"a.glb": textured(PIXEL).glb().replace(b"image/png", b"image-png")}, "a.glb"),
    "odd type in a URI": ({"a.gltf": textured(data_uri(PIXEL, "png")).text()}, "a.gltf"),
    "in an extension": ({"a.glb": textured("skin.webp", webp=True).glb()}, "skin.webp"),
    "encoded": ({"a.glb": textured("my%20maps/%C3%A9.png").glb()}, "my maps/é.png"),
    "far away": ({"m/a.glb": textured("../x/y/z/skin.png").glb()}, "../x/y/z/skin.png"),
    "spaces and backslashes": (mapped(".\\My Maps\\My Skin.PNG"), "my maps/my skin.png"),
    "another machine's": (mapped("C:\\Users\\me\\skin.png"), "maps/skin.png"),
    "another Mac's": (mapped('"/Users/me/my skin.png"'), "my skin.png"),
    "options": (mapped("-s 2 2 -clamp on -o -1 0 0 -bm 1 2 skin.png"), "2 skin.png"),
    "library's case": ({"a.obj": with_library("My Lib.MTL"), "my lib.mtl": MTL}, "skin.png"),
    "library in a folder": ({"a.obj": with_library(".\\m\\b.mtl"), "m/b.mtl": MTL}, "m/skin.png"),
    "library renamed": ({"new.obj": with_library("old.mtl"), "new.mtl": MTL}, "skin.png"),
}


@pytest.mark.parametrize("case", TEXTURES)
def test_textures_are_found(ripplerange, case):
    files, found = TEXTURES[case]
    picture = os.path.normpath(os.path.join(os.path.dirname(next(iter(files))), found))
    result = run(ripplerange, {**files, picture: files.get(picture, PIXEL)})
    assert [(each["name"], each["found"]) for each in json.loads(result.stdout)["materials"]] == [
        ("paint", found)]
    assert result.stderr == ""


def test_missing_materials_are_a_warning(ripplerange):
    result = run(ripplerange, {"a.obj": with_library("gone.mtl")})
    assert 'a.obj: its material library "gone.mtl" was not found' in result.stderr


def requiring(extension):
    return solid(extensionsUsed=[extension], extensionsRequired=[extension]).root(mesh=0).glb()


def claiming(count):
    gltf = solid().root(mesh=0)
    gltf.document["accessors"][1] = {"componentType": 5126, "type": "VEC3", "count": count}
    return gltf.glb()


POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
DOUBLING = [{"children": [n + 1, n + 1]} for n in range(40)]
CHAIN = [{"children": [n + 1]} for n in range(20000)]
FAULTS = {
    "the file is empty": {"a.stl": ""},
    "Git LFS pointer": {"a.glb": POINTER},
    "a web page": {"a.obj": "\n<!DOCTYPE html>"},
    "not a glTF model": {"a.glb": PIXEL},
    "not an OBJ model": {"a.obj": b"\x64\x86\0\0 compiled"},
    "not an STL model": {"a.stl": "words"},
    "glTF, GLB, OBJ, STL and 3DS work": {"a.FBX": "Kaydara"},
    "only glTF 2.0": {"a.gltf": '{"asset": {"version": "1.0"}}'},
    "cut off: it ends after 99 of its": {"a.glb": WHOLE.glb()[:99]},
    "cut off, or": {"a.gltf": WHOLE.text()[:-9]},
    "nests deeper than 128": {"a.gltf": '{"a":' + "[" * 99999 + "]" * 99999 + "}"},
    "cut off in the middle of a line": {"a.obj": OBJ[:-3]},
    "cut off after 3 triangles": {"a.stl": TEXT_STL[:-40]},
    "after 3 of its 4 triangles": {"a.stl": binary_stl(b"solid")[:-1]},
    '"b.bin" was not found': {"a.gltf": WHOLE.text("b.bin"), "other/b.bin": WHOLE.buffer},
    '"b.bin" is cut off': {"a.gltf": WHOLE.text("b.bin"), "b.bin": WHOLE.buffer[:-4]},
    '"b.bin": it is a Git LFS pointer': {"a.gltf": WHOLE.text("b.bin"), "b.bin": POINTER},
    "meshopt compression": {"a.glb": requiring("EXT_meshopt_compression")},
    "KTX2 textures": {"a.glb": requiring("KHR_texture_basisu")},
    "(ACME_magic)": {"a.glb": requiring("ACME_magic")},
    "has no triangles": {"a.glb": solid().root(name="empty").glb()},
    "the model has no triangles": {"a.obj": "v 0 0 0\nv 1 1 1\nl 1 2\n"},
    "index out of range": {"a.glb": solid(faces=[(0, 1, 2), (0, 1, 4)]).root(mesh=0).glb()},
    "damaged: OBJ: vertex index out of range": {"a.obj": OBJ + "f 1 2 9\n"},
    "NaN": {"a.stl": binary_stl(points=POINTS + np.nan)},
    "parent loop": {"a.glb": tree({"children": [1]}, {"children": [0], "mesh": 0}).glb()},
    "nodes nest deeper than": {"a.glb": tree(*CHAIN, {"mesh": 0}).glb()},
    f"{4 << 40} triangles": {"a.glb": tree(*DOUBLING, {"mesh": 0}).glb()},
    "more objects than the limit": {"a.glb": tree(*DOUBLING, {}).root(mesh=0).glb()},
    "2000000000 vertices": {"a.glb": claiming(2_000_000_000)},
    "the limit is 8000000": {"a.obj": OBJ + "f" + " 1" * 8_000_000 + "\n"},
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_with_its_file(ripplerange, cause):
    result = run(ripplerange, FAULTS[cause], status=1)
    assert f"{next(iter(FAULTS[cause]))}: " in result.stderr and cause in result.stderr
    assert result.stdout == ""


def test_another_format_is_not_taken_for_a_picture(ripplerange):
    (ripplerange.folder / "a.blend").write_text("BLENDER")
    result = ripplerange.run("--headless", "--seconds", 0, "a.blend", status=1)
    assert "STL and 3DS work" in result.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_buffer_is_never_a_pipe_or_an_absolute_path(ripplerange):
    elsewhere = ripplerange.folder / "elsewhere.bin"
    elsewhere.write_bytes(WHOLE.buffer)
    (ripplerange.folder / "m").mkdir()
    os.mkfifo(ripplerange.folder / "m" / "pipe.bin")
    for uri in "pipe.bin", str(elsewhere):
        assert "was not found" in run(ripplerange, {"m/a.gltf": WHOLE.text(uri)}, status=1).stderr
