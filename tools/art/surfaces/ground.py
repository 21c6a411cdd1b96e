"""Tileable detail for the land, and the plain noise that shaders vary things with."""
import numpy as np
from PIL import Image, ImageDraw

from fields import Field, Random, blur, noise, save

SIZE = 512


def turf(random: Random) -> Field:
    """Grass from above, painted in tufts of tapering strokes. Red is brightness, with a mean of a
    half, and green is how dry each tuft is."""
    large, reach = 2 * SIZE, 40
    image = Image.new("RGB", (large, large), (92, 100, 0))
    draw = ImageDraw.Draw(image)
    comb = noise(random, (large, large), 60)
    lush = noise(random, (large, large), 16, 2)
    tufts = 7000
    for tuft in range(tufts):
        x, y = random.integers(large, size=2)
        tone = 88 + 48 * tuft / tufts + 6 * lush[y, x] + random.normal(0, 7)
        dryness = int(np.clip(random.normal(120, 36) + 14 * lush[y, x], 0, 255))
        lean = comb[y, x] + random.normal(0, 0.9)
        for _ in range(7):
            way = np.exp(1j * (lean + random.normal(0, 0.7)))
            blade = np.array([0, 0.4 + 0.09j, 1, 0.4 - 0.09j]) * way * random.uniform(14, 32)
            colour = (int(tone + random.normal(0, 8)), dryness, 0)
            for left in {x, x - large * np.sign(x - SIZE) * (abs(x - SIZE) > SIZE - reach)}:
                for top in {y, y - large * np.sign(y - SIZE) * (abs(y - SIZE) > SIZE - reach)}:
                    draw.polygon([(left + p.real, top + p.imag) for p in blade], colour)
    painted = np.asarray(image.reduce(2)) / 255
    return np.asarray(0.5 + 1.5 * (painted - painted.mean(axis=(0, 1))))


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
    save("noise.jpg", 0.5 + 0.15 * np.dstack([noise(random, shape, 20, 6),
                                              noise(random, shape, 7, 5, falloff=0.62),
                                              noise(random, shape, 4, 4, falloff=1.05)]), 95)
    save("ground.jpg", np.dstack([turf(random)[..., :2], sand(random)]), 85)
