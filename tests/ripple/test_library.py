"""The library as another project meets it: installed, or as a subproject."""
import json
import math
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CLEAN = {name: value for name, value in os.environ.items()
         if name not in ("CFLAGS", "LDFLAGS", "DESTDIR", "DISPLAY", "WAYLAND_DISPLAY")}

# Prints a hash of each model's water after a splash and a hull. It is both C99 and C++.
CONSUMER = """
#include <ripple.h>
#include <stdio.h>

static void add(void *hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        *(uint32_t *)hash = *(uint32_t *)hash * 31 + ((const unsigned char *)bytes)[i];
}

int main(void) {
    static RippleDesc desc;
    static RippleHull hull;
    static const RippleVoxel voxel = {{0.5f, 0, 0}, {2, 2, 2}, 1};
    desc.width = desc.length = 50;
    desc.damping = desc.viscosity = 0.001953125f;
    hull.voxels = &voxel;
    hull.voxel_count = 1;
    hull.mass = hull.position.x = hull.position.z = 7;
    for (int model = 0; model <= RIPPLE_GRAVITY; model++) {
        Ripple *water;
        RippleLoad load;
        uint32_t hash = 0;
        desc.model = (RippleModel)model;
        if (ripple_create(&desc, &water) || ripple_add_crater(water, 20, 20, 3, 1)) return 1;
        for (int step = 0; step < 100; step++)
            if (ripple_float(water, &hull, 0.015625f, &load) || ripple_step(water)) return 1;
        add(&hash, &load, sizeof load);
        ripple_visit_state(water, add, &hash);
        ripple_destroy(water);
        printf("%08x\\n", (unsigned)hash);
    }
    return 0;
}
"""


def run(*command, **env):
    result = subprocess.run([str(word) for word in command], env={**CLEAN, **env}, text=True,
                            capture_output=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def symbols(*arguments):
    """Each as its name and nm's letter for its kind."""
    lines = [line.split() for line in run("nm", "--portability", *arguments).splitlines()]
    return {(words[0], words[1]) for words in lines if len(words) > 1}


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    build, prefix = tmp_path_factory.mktemp("build"), tmp_path_factory.mktemp("prefix")
    run("meson", "setup", build, ROOT, "-Dgame=false", "-Dwerror=true", "-Ddebug=false",
        f"--prefix={prefix}", "--libdir=lib")
    run("meson", "install", "-C", build)
    return prefix


@pytest.fixture(scope="module")
def example(prefix, tmp_path_factory):
    source = shutil.copytree(ROOT / "examples", tmp_path_factory.mktemp("outside") / "examples")
    run("meson", "setup", source / "build", source, "-Dwerror=true", "--wrap-mode=nofallback",
        PKG_CONFIG_PATH=f"{prefix}/lib/pkgconfig:{CLEAN.get('PKG_CONFIG_PATH', '')}")
    run("meson", "compile", "-C", source / "build")
    return lambda name, *args: run(source / "build" / name, *args, SDL_VIDEODRIVER="offscreen")


def consume(prefix, folder, *compiler):
    (folder / "main.c").write_text(CONSUMER)
    flags = run("pkg-config", "--cflags", "--libs", "ripple",
                PKG_CONFIG_PATH=f"{prefix}/lib/pkgconfig").split()
    run(*compiler, "-Wall", "-Wextra", "-pedantic", "-Werror", folder / "main.c", *flags,
        "-o", folder / "main")
    return run(folder / "main", LD_LIBRARY_PATH=f"{prefix}/lib")


def test_it_installs_the_library_and_nothing_else(prefix):
    files = {str(path.relative_to(prefix)) for path in prefix.rglob("*") if path.is_file()}
    assert {name for name in files if ".so." not in name} == {
        "include/ripple/ripple.h", "include/ripple/ripple.glsl", "lib/libripple.a",
        "lib/libripple.so", "lib/pkgconfig/ripple.pc"}


def test_the_header_is_c99_and_cxx_and_links_either_way(prefix, tmp_path):
    expected = consume(prefix, tmp_path, "cc", "-std=c99")
    assert len(set(expected.split())) == 3
    assert consume(prefix, tmp_path, "cc", "-std=c99", "-static") == expected
    assert consume(prefix, tmp_path, "c++", "-std=c++11", "-xc++") == expected


def test_every_external_symbol_has_the_prefix(prefix):
    defined = symbols("--extern-only", "--defined-only", prefix / "lib/libripple.a")
    assert defined and all(name.startswith("ripple_") for name, _ in defined)


def test_the_shared_library_exports_just_what_the_header_declares(prefix):
    header = (prefix / "include/ripple/ripple.h").read_text()
    exported = symbols("--dynamic", "--defined-only", prefix / "lib/libripple.so")
    assert {name for name, _ in exported} == set(re.findall(r"^\w.*\b(ripple_\w+)\(", header, re.M))


def test_it_has_no_writable_data(prefix):
    sections = re.findall(r"^(\.t?(?:data|bss)\S*) +(\d+)",
                          run("size", "-A", prefix / "lib/libripple.a"), re.M)
    assert sections
    assert [name for name, size in sections if int(size) and ".rel.ro" not in name] == []


def test_it_needs_only_the_c_library(prefix):
    needed = re.findall(r"NEEDED.*\[(\w+)", run("readelf", "-d", prefix / "lib/libripple.so"))
    assert "libc" in needed
    assert set(needed) <= {"libc", "libm", "ld"}


def test_a_subproject_looks_for_nothing_and_gives_the_same_bits_under_any_flags(prefix, tmp_path):
    expected = consume(prefix, tmp_path, "cc", "-std=c99")
    (tmp_path / "subprojects").mkdir()
    (tmp_path / "subprojects/ripplerange").symlink_to(ROOT)
    (tmp_path / "meson.build").write_text(
        "project('game', 'c')\n"
        "ripple = dependency('ripple', fallback: 'ripplerange')\n"
        "executable('game', 'main.c', dependencies: ripple)\n")
    log = run("meson", "setup", tmp_path / "build", tmp_path, "--wrap-mode=forcefallback",
              "-Dc_args=-march=native -ffast-math -ffp-contract=fast")
    sought = re.findall(r"(?:[Dd]ependency|Program|Library) (\S+) (?:found|from)", log)
    assert sought == ["m", "ripple"]
    run("meson", "compile", "-C", tmp_path / "build")
    assert run(tmp_path / "build/game") == expected
    assert json.loads(run("meson", "introspect", "--installed", tmp_path / "build")) == {}


def test_rain_runs(example):
    example("rain", 5)


def test_the_box_comes_to_float_at_its_density(example):
    assert float(example("floating_box", 900)) == pytest.approx(0.4, abs=0.01)


def test_the_fringes_of_two_slits_are_where_theory_puts_them(example):
    source = (ROOT / "examples/ripple_tank.c").read_text()
    depth, spacing, frequency = (float(re.search(rf"#define {name} ([\d.]+)", source)[1])
                                 for name in ("DEPTH", "SLIT_SPACING", "FREQUENCY"))
    low, high = 0.0, 1000.0
    while high - low > 1e-6:
        k = (low + high) / 2
        is_slow = 9.81 * k * math.tanh(k * depth) < (2 * math.pi * frequency) ** 2
        low, high = (k, high) if is_slow else (low, k)
    theory = [math.degrees(math.asin(m * 2 * math.pi / k / spacing)) for m in range(-2, 3)]
    measured = [float(angle) for angle in example("ripple_tank", 900).split()]
    print("fringes at", measured, "against", [round(angle, 1) for angle in theory])
    assert measured == pytest.approx(theory, abs=1)
