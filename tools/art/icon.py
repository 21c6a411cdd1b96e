"""Draws the icon, the toy rocket over rain rings, into packaging/icon. It needs rsvg-convert."""

import io
import math
import subprocess
from pathlib import Path

from PIL import Image

from missile import TAIL, hull_radius

FOLDER = Path(__file__).resolve().parents[2] / "packaging" / "icon"
HORIZON = 112
ROCKET_LENGTH = 138
PLUMPNESS = 2.05  # the model's own outline would be a sliver at 16 pixels


def gradient(name: str, place: str, *stops: tuple[float, str]) -> str:
    """A colour may end with its opacity."""
    kind = "linearGradient" if "x2" in place else "radialGradient"
    body = "".join(f'<stop offset="{offset}" stop-color="{colour[:7]}" '
                   f'stop-opacity="{colour[8:] or 1}"/>' for offset, colour in stops)
    return f'<{kind} id="{name}" {place}>{body}</{kind}>'


def along(x1: float, y1: float, x2: float, y2: float) -> str:
    """For the rocket, since renderers disagree about the bounding box of a turned shape."""
    return f'gradientUnits="userSpaceOnUse" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"'


DOWN = 'x2="0" y2="1"'
PAINTS = [
    gradient("sky", DOWN, (0, "#1857c4"), (0.6, "#58aef2"), (1, "#d9f1f7")),
    gradient("pond", DOWN, (0, "#7ad7e0"), (0.2, "#1fa3c9"), (0.6, "#0a62a4"), (1, "#08346f")),
    gradient("pool", "", (0, "#7ff0f0 0.65"), (1, "#7ff0f0 0")),
    gradient("crest", DOWN, (0, "#ffffff 0.75"), (1, "#c8faff")),
    gradient("glow", 'gradientUnits="userSpaceOnUse" cx="0" cy="20" r="44"',
             (0, "#fff8d8"), (0.45, "#ffe9a0 0.45"), (1, "#ffe9a0 0")),
    gradient("red", along(-20, 0, 20, 0), (0, "#ff5a48"), (0.4, "#ee3229"), (1, "#c2141f")),
    gradient("fin", along(14, -40, 44, -10), (0, "#6b0612 0.45"), (0.6, "#6b0612 0")),
    gradient("round", along(-24, 0, 24, 0), (0, "#7fa6dc 0.3"), (0.2, "#ffffff 0.1"),
             (0.3, "#ffffff 0.5"), (0.45, "#ffffff 0"), (0.55, "#1b2a5c 0"), (1, "#1b2a5c 0.5")),
    gradient("steel", along(-14, 0, 14, 0), (0, "#aab3c2"), (0.3, "#eef2f7"), (1, "#48516a")),
    gradient("glass", along(0, -87, 0, -67), (0, "#0c3f86"), (1, "#45c3f2")),
    gradient("flame", along(0, 0, 0, 60), (0, "#ffd23c"), (0.5, "#ff8c1a"), (1, "#ff4d1c")),
    gradient("core", along(0, 0, 0, 36), (0, "#ffffff"), (1, "#ffe873")),
]


def landscape() -> list[str]:
    return [
        f'<rect width="256" height="{HORIZON + 1}" fill="url(#sky)"/>',
        f'<path d="M0 98Q34 84 72 101T150 104Q205 82 256 100V{HORIZON + 1}H0Z" fill="#8fc4b4"/>',
        f'<path d="M0 107Q40 96 96 110T196 106T256 104V{HORIZON + 1}H0Z" fill="#4fa572"/>',
        f'<rect y="{HORIZON}" width="256" height="{256 - HORIZON}" fill="url(#pond)"/>',
    ]


def rings(x: float, y: float, reach: float, count: int) -> list[str]:
    """Each crest is lit, with its trough in shade below. They crowd and fade as they spread."""
    flatness = 0.14 + 0.0032 * (y - HORIZON)
    shapes = [f'<ellipse cx="{x}" cy="{y}" rx="{reach}" ry="{reach * flatness:.1f}" '
              'fill="url(#pool)"/>']
    for ring in range(count):
        radius = reach * ((ring + 0.55) / (count - 0.45)) ** 0.88
        width = (1.2 + reach / 26) * (1 - 0.62 * ring / count)
        for drop, paint, opacity in (0.8 * width, "#07397a", 0.5), (0, "url(#crest)", 1):
            shapes.append(
                f'<ellipse cx="{x}" cy="{y + drop + radius * 0.05:.1f}" rx="{radius:.1f}" '
                f'ry="{radius * flatness:.1f}" fill="none" stroke="{paint}" '
                f'stroke-width="{width:.1f}" opacity="{opacity * (1 - 0.75 * ring / count):.2f}"/>')
    return shapes


def rain() -> list[str]:
    streaks = [(40, 38, 20), (70, 22, 15), (62, 66, 17), (102, 36, 18), (30, 76, 13), (226, 66, 16)]
    return [f'<path d="M{x} {y}l{-length / 6:.1f} {length}" stroke="#ffffff" stroke-width="2.6" '
            'stroke-linecap="round" opacity="0.6"/>' for x, y, length in streaks]


def rebound(x: float, y: float) -> list[str]:
    """The jet that a drop throws back up, with its bead."""
    return [f'<path transform="translate({x} {y})" fill="#effeff" '
            'd="M-9 3Q-3 1-2.4-11A2.5 2.5 0 0 1 2.4-11Q3 1 9 3Q0 6-9 3Z"/>',
            f'<circle cx="{x}" cy="{y - 23}" r="4.4" fill="#effeff"/>']


def hull_outline() -> str:
    """Upright, with the nozzle at the origin."""
    heights = [TAIL + (1 - TAIL) * math.sin(step / 24 * math.pi / 2) for step in range(25)]
    side = [(hull_radius(y) * PLUMPNESS * ROCKET_LENGTH, -y * ROCKET_LENGTH) for y in heights]
    points = side + [(-x, y) for x, y in reversed(side)]
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z"


def rocket() -> list[str]:
    fin = "M18-58Q44-42 43-8L41 6Q39 9 37 5Q30-14 14-18Z"
    return [
        '<g transform="translate(105 141) rotate(41)">',
        '<circle cy="20" r="44" fill="url(#glow)"/>',
        '<path d="M-11-2C-21 18-7 38 0 60C7 38 21 18 11-2Z" fill="url(#flame)"/>',
        '<path d="M-7-2C-12 12-4 23 0 36C4 23 12 12 7-2Z" fill="url(#core)"/>',
        '<path d="M-10-13H10L13 0Q0 4-13 0Z" fill="url(#steel)"/>',
        *(f'<g transform="scale({side} 1)"><path d="{fin}" fill="{red}"/>'
          f'<path d="{fin}" fill="url(#fin)"/></g>'
          for side, red in ((1, "#d81f24"), (-1, "#fb4836"))),
        '<g clip-path="url(#hull)">',
        '<rect x="-24" y="-140" width="48" height="140" fill="#fbf8f0"/>',
        '<path d="M-24-140H24V-108Q0-98-24-108ZM-24-27Q0-17 24-27V0H-24Z" fill="url(#red)"/>',
        '<rect x="-24" y="-140" width="48" height="140" fill="url(#round)"/>',
        '</g>',
        '<path d="M0-52Q6-30 2.4 1Q0 5-2.4 1Q-6-30 0-52Z" fill="url(#red)"/>',
        '<circle cy="-77" r="14" fill="url(#steel)"/><circle cy="-77" r="10" fill="url(#glass)"/>',
        '<path d="M-6.4-76A6.5 6.5 0 0 1-1-83.4" fill="none" stroke="#ffffff" stroke-width="2.2" '
        'stroke-linecap="round" opacity="0.85"/>',
        '</g>',
    ]


def drawing(margin: int) -> str:
    """The tile is 240 units wide, and has this many round it."""
    box = f"{8 - margin} {8 - margin} {240 + 2 * margin} {240 + 2 * margin}"
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="{box}">',
        "<defs>", *PAINTS,
        '<clipPath id="tile"><rect x="8" y="8" width="240" height="240" rx="54"/></clipPath>',
        f'<clipPath id="hull"><path d="{hull_outline()}"/></clipPath>',
        "</defs>", '<g clip-path="url(#tile)">',
        *landscape(), *rain(), *rings(40, 130, 22, 2), *rings(218, 134, 25, 2),
        *rings(152, 196, 116, 5), *rebound(152, 195), *rocket(),
        "</g>", "</svg>", ""])


def rasterise(svg: str, size: int) -> Image.Image:
    png = subprocess.run(["rsvg-convert", "--width", str(size), "--height", str(size)],
                         input=svg.encode(), capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(png))


def main() -> None:
    icon = drawing(margin=8)
    (FOLDER / "ripplerange.svg").write_text(icon, encoding="utf-8")
    rasterise(icon, 256).save(FOLDER / "ripplerange.png", optimize=True)
    largest, *others = (rasterise(icon, size) for size in (256, 64, 48, 32, 24, 16))
    largest.save(FOLDER / "ripplerange.ico", append_images=others,
                 sizes=[image.size for image in (largest, *others)])
    # The Dock's tiles fill about four fifths of their squares.
    rasterise(drawing(margin=29), 1024).save(FOLDER / "ripplerange.icns")


if __name__ == "__main__":
    main()
