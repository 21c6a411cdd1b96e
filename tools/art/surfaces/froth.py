"""Foam: the lace that it thins to, its bubbles, and noise to scallop its edge."""
import numpy as np

from fields import Field, Random, blur, noise, save, step

SIZE = 512
SHAPE = (SIZE, SIZE)


def holes(random: Random, across: int, warp: float) -> Field:
    """Voronoi cells with rounded corners: 1 in the middle of each, and a half or less on a wall."""
    places = (np.mgrid[:SIZE, :SIZE] * across / SIZE
              + warp * np.stack([noise(random, SHAPE, 0.3 * SIZE / across) for _ in range(2)]))
    sites, pulls = random.random((2, across, across)), random.uniform(0.4, 1.6, (across, across))
    nearest, total = np.zeros(SHAPE), np.zeros(SHAPE)
    for offset in np.ndindex(5, 5):
        cell = np.floor(places).astype(int) + np.array(offset)[:, None, None] - 2
        row, column = cell % across
        apart = np.hypot(*(cell + sites[:, row, column] - places))
        weight = pulls[row, column] / (apart + 0.03)**4
        nearest, total = np.maximum(nearest, weight), total + weight
    return np.asarray(nearest / total)


def lace(random: Random) -> Field:
    """The cover at which each point turns white. Every value is as common as any other."""
    broad, middling, fine = (np.maximum(holes(random, across, warp) - 0.45, 0)
                             for across, warp in ((9, 0.11), (21, 0.09), (52, 0.05)))
    # Finer nets fill the holes of coarser ones, and pierce their threads.
    order = np.minimum.reduce([broad + 0.16 * middling + 0.1 * fine,
                               0.05 + 0.2 * broad + 0.55 * middling + 0.12 * fine,
                               0.14 + 0.2 * broad + 0.22 * middling + 0.25 * fine])
    order += 0.022 * noise(random, SHAPE, 22, 2)
    return np.asarray(order.ravel().argsort().argsort().reshape(SHAPE) / order.size)


def bubbles(random: Random) -> Field:
    """A half is plain froth. A bubble is darker, in a bright wall, and has a highlight."""
    shade, taken = 0.5 + 0.05 * noise(random, SHAPE, 0.7), np.zeros(SHAPE)
    for radius in np.sort(1.6 + 6 * random.random(9000)**9)[::-1]:
        offsets = np.arange(-int(radius) - 2, int(radius) + 3)
        window = np.ix_(*((random.integers(SIZE) + offsets) % SIZE for _ in range(2)))
        place = offsets + 1j * offsets[:, None]
        inside = step(radius + 1, radius, np.abs(place))
        if (taken[window] * inside).max() > 0.6:
            continue
        wall = step(radius - 1.6, radius - 0.4, np.abs(place))
        glint = step(0.2 * radius + 0.6, 0, np.abs(place - 0.35 * radius * (1 + 1j)))
        shade[window] += (0.08 + 0.9 * np.maximum(0.8 * wall, glint) - shade[window]) * inside
        taken[window] = np.maximum(taken[window], inside)
    return np.asarray(shade)


def make(random: Random) -> None:
    scallops = 1.6 * blur(holes(random, 7, 0.1), 9) - 0.6
    save("froth.jpg", np.dstack([lace(random), bubbles(random), scallops]), 72)
