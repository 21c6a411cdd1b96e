"""3DS models through --inspect, with assimp as a second opinion on geometry."""
import json
import os
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools" / "art"))
from write_3ds import chunk, floats, material, mesh, model, node, text  # noqa: E402

POINTS = np.array([(0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 3)], float)
FACES = [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]
SOLID = mesh("solid", POINTS, FACES)
QUARTER_TURN = (np.pi / 2, 0, 0, 1)  # clockwise about Z
TURNED = POINTS[:, [1, 0, 2]] * (1, -1, 1)


def inspect(ripplerange, data, name="model.3ds"):
    (ripplerange.folder / name).write_bytes(data)
    return json.loads(ripplerange.run("--inspect", name).stdout)


def assert_reports(report, triangles):
    triangles = np.reshape(triangles, (-1, 3, 3))
    a, b, c = triangles.transpose(1, 0, 2)
    assert report["triangles"] == len(triangles)
    assert report["area"] == pytest.approx(
        np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2, rel=1e-4
    )
    assert report["bounds"] == pytest.approx(
        [*triangles.min((0, 1)), *triangles.max((0, 1))], abs=1e-3
    )


def solids(*placed):
    return [points[FACES, :] for points in placed]


def read_by_assimp(path, folder):
    subprocess.run(
        ["assimp", "export", path, folder / "out.stl", "-fstlb", "-ptv"],
        check=True,
        capture_output=True,
    )
    records = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    y_up = np.frombuffer((folder / "out.stl").read_bytes()[84:], records)["corners"]
    return y_up[..., [0, 2, 1]] * (1, -1, 1)


def stored_at(axes, origin, name="solid"):
    return mesh(name, POINTS @ axes + origin, FACES, matrix=[*axes, origin])


PLACEMENTS = {
    "many meshes": (model(SOLID, mesh("other", POINTS + 5, FACES)), [POINTS, POINTS + 5]),
    "mesh matrix": (
        model(stored_at(np.diag([2, 3, 4]), (7, 8, 9)), nodes=[node("solid", 0)]),
        [POINTS],
    ),
    "pivot": (
        model(SOLID, nodes=[node("solid", 0, pivot=(1, 0, 0), scale=(2, 2, 2))]),
        [(POINTS - (1, 0, 0)) * 2],
    ),
    "rotation": (model(SOLID, nodes=[node("solid", 0, rotation=QUARTER_TURN)]), [TURNED]),
    "instances": (
        model(SOLID, nodes=[node("solid", 0), node("solid", 1, position=(4, 4, 4))]),
        [POINTS, POINTS + 4],
    ),
    "hierarchy": (
        model(
            SOLID,
            nodes=[
                node("$$$DUMMY", 0, rotation=QUARTER_TURN, position=(0, 0, 9)),
                node("solid", 1, 0, position=(5, 0, 0)),
            ],
        ),
        [TURNED + (0, -5, 9)],
    ),
    "mirrored": (
        model(stored_at(np.diag([-1, 1, 1]), (0, 0, 0)), nodes=[node("solid", 0)]),
        [POINTS * (-1, 1, 1)],
    ),
}
# Here assimp goes its own way.
ODDITIES = {
    "matrix without nodes": (model(stored_at(np.eye(3), (7, 7, 7))), [POINTS + 7]),
    "flat matrix": (
        model(mesh("solid", POINTS, FACES, matrix=np.zeros((4, 3))), nodes=[node("solid", 0)]),
        [POINTS],
    ),
    "parent after child": (
        model(SOLID, nodes=[node("solid", 7, 40), node("$$$DUMMY", 40, position=(2, 2, 2))]),
        [POINTS + 2],
    ),
    "missing parent": (model(SOLID, nodes=[node("solid", 0, 99)]), [POINTS]),
    "only a dummy": (model(SOLID, nodes=[node("$$$DUMMY", 0, position=(2, 2, 2))]), [POINTS]),
    "one name twice": (
        model(
            SOLID,
            mesh("solid", POINTS * 2, FACES),
            nodes=[node("solid", 0), node("solid", 1, position=(1, 1, 1))],
        ),
        [POINTS, POINTS * 2 + 1],
    ),
    "unused NaN": (
        model(mesh("solid", [*POINTS, (np.nan, 1e9, 0)], FACES, uvs=np.full((5, 2), np.nan))),
        [POINTS],
    ),
    "unknown chunks": (
        model(
            chunk(0x1234, b"junk"),
            SOLID,
            chunk(0x4000, text("lamp"), chunk(0x4600, floats([1, 2, 3]))),
        ),
        [POINTS],
    ),
    "bytes after the end": (model(SOLID) + b"\x1a" * 99, [POINTS]),
}


@pytest.mark.parametrize("case", [*PLACEMENTS, *ODDITIES])
def test_meshes_are_placed(ripplerange, case):
    data, placed = {**PLACEMENTS, **ODDITIES}[case]
    report = inspect(ripplerange, data)
    assert_reports(report, solids(*placed))
    if case in PLACEMENTS:
        assert_reports(report, read_by_assimp(ripplerange.folder / "model.3ds", ripplerange.folder))


def test_assimp_reads_the_built_in_rocket_as_we_do(ripplerange):
    path = ROOT / "data" / "models" / "missile.3ds"
    assert_reports(
        inspect(ripplerange, path.read_bytes()), read_by_assimp(path, ripplerange.folder)
    )


def test_a_3ds_file_is_inspected_under_any_name(ripplerange):
    assert inspect(ripplerange, model(SOLID), "SHIP.BAK")["triangles"] == len(FACES)


def test_degenerate_faces_are_counted(ripplerange):
    faces = [*FACES, (0, 0, 0), (1, 2, 1)]
    assert_reports(
        inspect(ripplerange, model(mesh("solid", POINTS, faces, groups=[1] * 6))), POINTS[faces, :]
    )


def test_a_hierarchy_may_be_as_deep_as_ids_allow(ripplerange):
    depth = 65535
    link = bytearray(node("$$$DUMMY", 0, 0, position=(1, 0, 0)))
    nodes = [node("solid", 0, 1)]
    for number in range(1, depth):
        struct.pack_into("<H", link, 12, number)
        struct.pack_into("<H", link, 33, number + 1)
        nodes.append(bytes(link))
    assert_reports(
        inspect(ripplerange, model(SOLID, nodes=nodes)), solids(POINTS + (depth - 1, 0, 0))
    )


def test_every_face_of_a_mesh_may_meet_at_one_point_in_groups_of_its_own(ripplerange):
    fan = mesh("fan", POINTS, [(0, 1, 2)] * 65535, groups=np.arange(65535))
    assert inspect(ripplerange, model(fan))["area"] == 65535


def lengthened(data, kind, by):
    at = data.rindex(struct.pack("<H", kind)) + 2
    changed = bytearray(data)
    struct.pack_into("<I", changed, at, struct.unpack_from("<I", data, at)[0] + by)
    return bytes(changed)


@pytest.mark.parametrize("kind", [0x4D4D, 0x3D3D, 0x4100, 0x4110, 0x4120, 0xB000, 0xB002])
def test_an_overstated_length_is_forgiven(ripplerange, kind):
    data = model(SOLID, nodes=[node("solid", 0, position=(1, 1, 1))])
    assert_reports(inspect(ripplerange, lengthened(data, kind, 5000)), solids(POINTS + 1))


@pytest.mark.parametrize("by", [1, 6, 5000])
@pytest.mark.parametrize("depth", range(2, 6))
def test_so_are_several(ripplerange, depth, by):
    data = bytearray(model(SOLID))
    faces = data.rindex(struct.pack("<H", 0x4120))
    for start in [0, 16, 32, 44, faces][:depth]:  # the file, editor, object, mesh and its faces
        assert struct.unpack_from("<I", data, start + 2)[0] == len(data) - start
        struct.pack_into("<I", data, start + 2, len(data) - start + by)
    assert_reports(inspect(ripplerange, data), solids(POINTS))


@pytest.mark.parametrize("count", [2, 5, 6, 9, 400])
def test_zeros_between_and_after_chunks_are_padding(ripplerange, count):
    zeros = bytes(count)
    editor = chunk(0x3D3D, zeros, SOLID, zeros, material("m", (1, 2, 3)), SOLID, zeros)
    report = inspect(ripplerange, chunk(0x4D4D, editor, zeros))
    assert_reports(report, solids(POINTS, POINTS))
    assert len(report["materials"]) == 1


def test_a_download_that_ends_in_zeros_is_mentioned(ripplerange):
    data = model(SOLID, mesh("other", POINTS, FACES * 99))
    (ripplerange.folder / "a.3ds").write_bytes(data[:len(model(SOLID))].ljust(len(data), b"\0"))
    assert "may be incomplete" in ripplerange.run("--inspect", "a.3ds").stderr


def test_a_mesh_that_the_keyframer_leaves_out_is_mentioned(ripplerange):
    (ripplerange.folder / "a.3ds").write_bytes(
        model(SOLID, mesh("other", POINTS, FACES), nodes=[node("solid", 0)])
    )
    assert (
        "a.3ds: its keyframer leaves out 1 of its 2 meshes"
        in ripplerange.run("--inspect", "a.3ds").stderr
    )


def nested(depth):
    return chunk(0x3D3D, nested(depth - 1)) if depth else SOLID


FAULTS = {
    "empty": b"",
    "not a 3DS model": b"solid ascii\n",
    "cut off": model(SOLID, SOLID)[:-9],
    "no triangles": model(material("lonely", (1, 2, 3))),
    "shorter than its own header": model(SOLID, b"\x34\x12" + bytes(4)),
    "too short for what it holds": model(chunk(0x4100, chunk(0x4110, b"\xff\xff"))),
    "longer than the chunk that holds it": lengthened(model(chunk(0x1234), SOLID), 0x1234, 5000),
    "index out of range: vertex 4 of 4": model(mesh("solid", POINTS, [(0, 1, 4)])),
    "index out of range: a material": model(mesh("solid", POINTS, FACES, paints={"red": [4]})),
    'mesh "é" uses vertex 0, whose position is NaN': model(mesh(b"\xe9", POINTS + np.nan, FACES)),
    "placed at a position that is NaN": model(
        SOLID, nodes=[node("solid", 0, scale=(np.nan, 1, 1))]
    ),
    "parent loop: node 0": model(SOLID, nodes=[node("solid", 0, 1), node("$$$DUMMY", 1, 0)]),
    "parent loop: node 3": model(SOLID, nodes=[node("solid", 3, 3)]),
    "deeper than the limit of 64": model(nested(100)),
    "more materials than the limit of 65536": model(SOLID, chunk(0xAFFF) * 65537),
    "the limit is 8000000": model(
        mesh("solid", POINTS, FACES * 16000), nodes=[node("solid", n) for n in range(126)]
    ),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_with_its_file(ripplerange, cause):
    (ripplerange.folder / "bad.3ds").write_bytes(FAULTS[cause])
    result = ripplerange.run("--inspect", "bad.3ds", status=1)
    assert "bad.3ds: " in result.stderr and cause in result.stderr
    assert result.stdout == ""


def test_what_is_not_a_model_of_a_sane_size_is_refused_unread(ripplerange):
    with open(ripplerange.folder / "huge.3ds", "wb") as huge:
        huge.truncate(513 << 20)
    (ripplerange.folder / "folder.3ds").mkdir()
    causes = {"huge.3ds": "limit of 512 MB", "folder.3ds": "is a folder", "gone.3ds": "cannot open"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(ripplerange.folder / "pipe.3ds")
        causes["pipe.3ds"] = "not an ordinary file"
    for name, cause in causes.items():
        assert cause in ripplerange.run("--inspect", name, status=1).stderr


def test_names_reach_json_as_text(ripplerange):
    names = {
        b"Gr\xfcn \x80\x93": "Grün €“",
        "赤い".encode(): "赤い",
        b'a"b\\c\n\x01': 'a"b\\c\n\x01',
        b"": "",
    }
    data = model(SOLID, *(material(name, (0, 0, 0)) for name in names))
    assert inspect(ripplerange, data, "мой 'model'.3DS")["materials"] == [
        {"name": name, "texture": None, "found": None} for name in names.values()
    ]
