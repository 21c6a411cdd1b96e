"""An atlas of grass, flowers and reeds: 4 by 2 cells, each standing on its bottom edge."""
import numpy as np
from PIL import Image, ImageDraw

from fields import Field, Random, blur, save, to_srgb

CELL, OVERSAMPLE = 384, 3
Colour = tuple[float, float, float]
GREEN = (0.085, 0.19, 0.022), (0.24, 0.33, 0.05)
REED = (0.07, 0.17, 0.035), (0.27, 0.33, 0.07)
STRAW = (0.3, 0.24, 0.09), (0.6, 0.48, 0.22)


class Tuft:
    """Places are complex numbers: 0 is the foot, and 1j the top of the cell."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.image = Image.new("RGBA", (CELL * OVERSAMPLE,) * 2)

    def shape(self, points: list[complex], colour: Field | Colour) -> None:
        side = CELL * OVERSAMPLE
        red, green, blue = (int(255 * value) for value in to_srgb(np.asarray(colour)))
        corners = [(side * (0.5 + point.real), side * (1 - point.imag)) for point in points]
        ImageDraw.Draw(self.image).polygon(corners, (red, green, blue, 255))

    def oval(self, centre: complex, long: complex, width: float, colour: Field | Colour) -> None:
        self.shape([centre + long * (np.cos(angle) + 1j * width * np.sin(angle))
                    for angle in np.linspace(0, 2 * np.pi, 16)], colour)

    def blade(self, spread: float, length: float, width: float, droop: float,
              colour: Field) -> tuple[complex, complex]:
        """Draws a curved, tapering blade, darker at its root. Returns its tip and heading."""
        root = self.random.uniform(-1, 1)
        # Roots stand at different heights, as on ground seen from above, so no straight edge shows.
        place = spread * (root + 1j * self.random.uniform(0.45 * root**2, 0.6))
        length -= place.imag * length
        lean = place.real * 0.7 + self.random.normal(0, 0.11)
        curl = droop * (lean * 3 + self.random.normal(0, 0.5))
        steps = 20
        for part in np.arange(steps) / steps:
            heading = 1j * np.exp(-1j * (lean + curl * part**2))
            ahead = place + heading * length / steps
            near, far = (1j * heading * width * (1.04 - t**2.2) for t in (part, part + 1 / steps))
            light = colour * (0.5 + 0.7 * min(1.5 * part, 1))
            self.shape([place - near, place, ahead, ahead - far], 0.8 * light)
            self.shape([place + near, place, ahead, ahead + far], 1.1 * light)
            place = ahead
            if abs(place.real) > 0.46:
                break
        return place, heading

    def leaves(self, count: int, spread: float, length: float, width: float,
               colours: tuple[Colour, Colour]) -> "Tuft":
        for index in range(count):
            blend = self.random.random()
            colour = (1 - blend) * np.array(colours[0]) + blend * np.array(colours[1])
            if self.random.random() < 0.06:
                colour = np.array(STRAW[0])
            self.blade(spread, length * self.random.uniform(0.35, 1)**0.8,
                       width * self.random.uniform(0.6, 1.2), self.random.uniform(0.3, 1.5),
                       colour * (0.55 + 0.55 * index / count))
        return self

    def flowers(self, count: int, petals: Colour) -> "Tuft":
        for _ in range(count):
            tip, _ = self.blade(0.2, self.random.uniform(0.5, 0.9), 0.004, 0.2, np.array(GREEN[1]))
            tilt = self.random.uniform(0.45, 0.9)
            for angle in np.linspace(0, 2 * np.pi, 9, endpoint=False):
                petal = 0.02 * (np.cos(angle) + 1j * tilt * np.sin(angle))
                self.oval(tip + petal, petal, 0.45, petals)
            self.oval(tip, 0.012, tilt, (0.8, 0.45, 0.02))
        return self

    def heads(self, count: int, length: float, width: float, colour: Colour) -> "Tuft":
        for _ in range(count):
            stalk = self.random.uniform(0.7, 0.97)
            tip, way = self.blade(0.1, stalk, 0.004, 0.1, np.array(REED[1]))
            centre = tip - way * (length + 0.025)
            self.oval(centre, way * length, width, colour)
            self.oval(centre + way * 0.003j, way * 0.85 * length, width / 2, 1.6 * np.array(colour))
        return self


def make(random: Random) -> None:
    cattail = (0.1, 0.045, 0.018)
    cells = [
        Tuft(random).leaves(170, 0.25, 0.9, 0.008, GREEN),
        Tuft(random).leaves(130, 0.25, 0.75, 0.008, GREEN).heads(7, 0.04, 0.16, STRAW[0]),
        Tuft(random).leaves(130, 0.25, 0.7, 0.008, GREEN).flowers(6, (0.85, 0.85, 0.8)),
        Tuft(random).leaves(130, 0.25, 0.7, 0.008, GREEN).flowers(7, (0.85, 0.6, 0.02)),
        Tuft(random).leaves(42, 0.12, 0.93, 0.0075, REED).heads(5, 0.05, 0.2, cattail),
        Tuft(random).leaves(55, 0.13, 0.9, 0.0065, REED).heads(2, 0.05, 0.2, cattail),
        Tuft(random).leaves(120, 0.09, 0.9, 0.005, STRAW),
        Tuft(random).leaves(80, 0.1, 0.75, 0.005, STRAW).heads(9, 0.06, 0.16, STRAW[1]),
    ]
    pixels = [np.asarray(cell.image.reduce(OVERSAMPLE)) / 255 for cell in cells]
    atlas = np.vstack([np.hstack(pixels[:4]), np.hstack(pixels[4:])])
    colour, alpha = atlas[..., :3], atlas[..., 3]
    # Colour spreads under the clear pixels, so that filtering draws no dark fringe.
    halo = np.dstack([blur(colour[..., channel] * alpha, 5) + 1e-3 * colour[..., channel].mean()
                      for channel in range(3)]) / (blur(alpha, 5)[..., None] + 1e-3 * alpha.mean())
    save("tufts.jpg", np.where(alpha[..., None] > 0.2, colour, halo), 85)
    save("tufts_alpha.jpg", alpha, 80)
