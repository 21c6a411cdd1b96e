"""Writes picture files and colour profiles that Pillow cannot, from their specifications."""
import struct
import subprocess
import zlib

import numpy as np

D65, D50 = (0.3127, 0.329), (0.3457, 0.3585)
SRGB = (0.64, 0.33), (0.3, 0.6), (0.15, 0.06)
DISPLAY_P3 = (0.68, 0.32), (0.265, 0.69), (0.15, 0.06)
ADOBE_RGB = (0.64, 0.33), (0.21, 0.71), (0.15, 0.06)
BT_2020 = (0.708, 0.292), (0.17, 0.797), (0.131, 0.046)


def xyz(x, y):
    return np.array([x / y, 1, (1 - x - y) / y])


def to_xyz(primaries):
    """The matrix from linear RGB, with a white of D65."""
    columns = np.array([xyz(*primary) for primary in primaries]).T
    return columns * np.linalg.solve(columns, xyz(*D65))


def to_xyz_d50(primaries):
    bradford = np.array(
        [[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]]
    )
    gains = np.diag((bradford @ xyz(*D50)) / (bradford @ xyz(*D65)))
    return np.linalg.inv(bradford) @ gains @ bradford @ to_xyz(primaries)


def srgb_to_linear(value):
    return np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def srgb_from_linear(light):
    return np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def fixed(numbers):
    return np.round(np.ravel(numbers) * 65536).astype(">i4").tobytes()


def icc_profile(space, tags, connection=b"XYZ "):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(xyz(*D50)), **tags}
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(">I4xI", start + len(body), 0x2100000) + b"scnr" + space + connection
    header += bytes(12) + b"acsp" + bytes(28) + struct.pack(">III", 0xF6D6, 0x10000, 0xD32D)
    return header.ljust(128, b"\0") + table + body


def gamma_curve(gamma):
    return b"curv" + struct.pack(">4xIH", 1, round(gamma * 256))


def matrix_profile(primaries, gamma, padding=0):
    tags = {b"padd": bytes(8 + padding)}
    for letter, column in zip((b"r", b"g", b"b"), to_xyz_d50(primaries).T):
        tags[letter + b"XYZ"] = b"XYZ \0\0\0\0" + fixed(column)
        tags[letter + b"TRC"] = gamma_curve(gamma)
    return icc_profile(b"RGB ", tags)


def grey_profile(gamma):
    return icc_profile(b"GRAY", {b"kTRC": gamma_curve(gamma)})


def table_profile(space, to_lab):
    """A look-up table with only its corners. Lab is in bytes, with a and b from 128."""
    inputs, ramp = len(space.strip()), bytes(range(256))
    corners = b"".join(bytes(to_lab(*corner)) for corner in np.ndindex((2,) * inputs))
    table = b"mft1" + struct.pack("4x3Bx", inputs, 3, 2) + fixed(np.eye(3))
    return icc_profile(space, {b"A2B0": table + ramp * inputs + corners + ramp * 3}, b"Lab ")


def png_chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def pack_rows(samples, bits):
    """Rows of big-endian samples, each padded to a byte."""
    rows = np.asarray(samples).reshape(len(samples), -1, 1).astype(int)
    return np.packbits((rows >> np.arange(bits)[::-1] & 1).reshape(len(rows), -1), axis=1)


def png(samples, bits=8, before=(), after=(), interlaced=False):
    """`before` and `after` are the names and data of the chunks around the pixels."""
    samples = np.atleast_3d(samples)
    height, width, channels = samples.shape
    adam7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
             (0, 1, 1, 2)]
    rows = b"".join(b"\0" + row.tobytes()
                    for x, y, across, down in (adam7 if interlaced else [(0, 0, 1, 1)])
                    for row in pack_rows(samples[y::down, x::across], bits))
    header = struct.pack(">IIBB2xB", width, height, bits, [0, 4, 2, 6][channels - 1], interlaced)
    pixels = zlib.compress(rows)
    chunks = [(b"IHDR", header), *before, (b"IDAT", pixels[:9]), (b"IDAT", pixels[9:]), *after,
              (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*chunk) for chunk in chunks)


def tiff(samples, tags=None, tile=None, planar=False, big=False):
    """Uncompressed, in the samples' own type. A tag's value is bytes, or a list of numbers."""
    samples = np.atleast_3d(samples)
    height, width, channels = samples.shape
    across, down = (tile, tile) if tile else (width, 10)
    if tile:
        samples = np.pad(samples, ((0, -height % tile), (0, -width % tile), (0, 0)))
    blocks = [plane[y:y + down, x:x + across].tobytes()
              for plane in (np.dsplit(samples, channels) if planar else [samples])
              for y in range(0, height, down) for x in range(0, width, across)]
    sizes = [len(block) for block in blocks]
    starts = list(16 + np.cumsum([0] + sizes[:-1]))
    layout = {322: [tile], 323: [tile], 324: starts, 325: sizes} if tile else {
        273: starts, 278: [down], 279: sizes}
    tags = {256: [width], 257: [height], 258: [samples.itemsize * 8] * channels,
            262: [2 if channels >= 3 else 1], 277: [channels], 284: [1 + planar],
            339: [" uif".index(samples.dtype.kind)] * channels, **layout, **(tags or {})}

    word, body, entries = "Q" if big else "I", b"".join(blocks), b""
    for tag, value in sorted(tags.items()):
        is_bytes = isinstance(value, bytes)
        data = value if is_bytes else np.array(value, "<u4").tobytes()
        if len(data) > struct.calcsize(word):
            data, body = struct.pack("<" + word, 16 + len(body)), body + data
        entries += struct.pack("<HH" + word, tag, 1 if is_bytes else 4, len(value))
        entries += data.ljust(struct.calcsize(word), b"\0")
    header = (b"II+\0\x08\0\0\0" if big else b"II*\0") + struct.pack("<" + word, 16 + len(body))
    count = struct.pack("<Q" if big else "<H", len(tags))
    return header.ljust(16, b"\0") + body + count + entries + bytes(8)


def bmp(rgba, bits, masks, profile=b""):
    """With a version 5 header and bit masks, from the bottom row up."""
    height, width, _ = rgba.shape
    pixels = np.zeros((height, width), "<u4")
    for channel, mask in zip(np.moveaxis(rgba[::-1], 2, 0), filter(None, masks)):
        unit = mask & -mask
        pixels |= np.round(channel / 255 * (mask // unit)).astype("<u4") * np.uint32(unit)
    rows = b"".join(row.tobytes() + bytes(-row.nbytes % 4) for row in pixels.astype(f"<u{bits//8}"))
    header = struct.pack("<IiiHHI20x4I", 124, width, height, 1, bits, 3, *masks)
    header += (b"DEBM" if profile else b"BGRs") + struct.pack("<52xII4x", 124 + len(rows),
                                                              len(profile))
    return b"BM" + struct.pack("<8xI", 138) + header + rows + profile


def heif(folder, source, *command):
    """What avifenc or heif-enc makes of a PNG or a JPEG, at the best quality."""
    path = folder / ("source.png" if source.startswith(b"\x89PNG") else "source.jpg")
    path.write_bytes(source)
    best = {"avifenc": "-s 10 --min 0 --max 0", "heif-enc": "-q 100 -p preset=ultrafast"}
    subprocess.run([command[0], *best[command[0]].split(), *map(str, command[1:]), path.name, "-o",
                    "made"], cwd=folder, check=True, capture_output=True)
    return (folder / "made").read_bytes()
