"""Tileable detail for the land, and the plain noise that shaders vary things with."""
import numpy as np
from PIL import Image, ImageDraw

from fields import Field, Random, blur, noise, save

SIZE = 512


def turf(random: Random) -> Field:
    """Grass from above: red is each blade's brightness, and green how dry it is."""
    large = 2 * SIZE
    image = Image.new("RGB", (large, large), (25, 90, 0))
    draw = ImageDraw.Draw(image)
    comb = noise(random, (large, large), 26)
    lush = noise(random, (large, large), 14, 2)
    blades = 70000
    for blade in range(blades):
        x, y = random.integers(large, size=2)
        tip = np.exp(1j * (2 * comb[y, x] + random.normal(0, 1))) * random.uniform(9, 26)
        brightness = 45 + 140 * blade / blades + 13 * lush[y, x] + random.normal(0, 18)
        dryness = 255 * random.random()**3
        for left in {x, x - large * np.sign(x - SIZE) * (abs(x - SIZE) > SIZE - 30)}:
            for top in {y, y - large * np.sign(y - SIZE) * (abs(y - SIZE) > SIZE - 30)}:
                draw.line([left, top, left + tip.real, top + tip.imag],
                          (int(brightness), int(dryness), 0), 2)
    return np.asarray(image.reduce(2)) / 255


def sand(random: Random) -> Field:
    """Grains over faint wind ripples."""
    shape = (SIZE, SIZE)
    rows, columns = np.mgrid[:SIZE, :SIZE]
    phase = 2 * np.pi * (13 * rows + 4 * columns) / SIZE + 2.1 * noise(random, shape, 26, 2, 1.4)
    ripples = np.sin(phase + 0.6 * np.sin(phase)) * (0.8 + 0.35 * noise(random, shape, 30))
    grit = blur(1.0 * (random.random(shape) < 0.004), 0.8)
    return np.asarray(0.5 + 0.075 * ripples + 0.075 * noise(random, shape, 0.45)
                      + 0.03 * noise(random, shape, 5, 3) - 1.3 * grit)


def make(random: Random) -> None:
    shape = (SIZE, SIZE)
    save("ground.jpg", np.dstack([turf(random)[..., :2], sand(random)]))
    save("noise.jpg", 0.5 + 0.15 * np.dstack([noise(random, shape, 20, 6),
                                              noise(random, shape, 7, 5, falloff=0.62),
                                              noise(random, shape, 4, 4, falloff=1.05)]), 95)
