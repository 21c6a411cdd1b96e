"""The tile of the pond's bed and beaches. shaders/terrain/shore.glsl colours it."""
import numpy as np

from fields import Field, Random, blur, noise, save, step

SIZE = 1024
METRES = 2.4
# The radius in metres, and how many places are tried for it.
PEBBLES = [(0.062, 26), (0.043, 260), (0.029, 2600), (0.019, 9000), (0.012, 22000)]


def scatter(random: Random) -> list[tuple[Field, float]]:
    """Places and radii in pixels, of pebbles that touch but hardly overlap."""
    centres, radii = np.zeros((0, 2)), np.zeros(0)
    for typical, tries in PEBBLES:
        for place in random.random((tries, 2)) * SIZE:
            radius = typical * random.uniform(0.8, 1.2) * SIZE / METRES
            apart = np.abs(centres - place)
            if np.all(np.hypot(*np.minimum(apart, SIZE - apart).T) > 0.88 * (radii + radius)):
                centres, radii = np.vstack([centres, place]), np.append(radii, radius)
    return list(zip(centres, radii))


def pebbles(random: Random) -> tuple[Field, Field, Field]:
    """Their brightness, their warmth, and the level of sand that buries them."""
    shape = (SIZE, SIZE)
    mottle = noise(random, shape, 4, 3)
    brightness, warmth, height = np.full(shape, 0.3), np.full(shape, 0.6), np.zeros(shape)
    for place, radius in reversed(scatter(random)):
        offsets = np.arange(-int(1.7 * radius) - 2, int(1.7 * radius) + 3)
        window = np.ix_(*((int(place[axis]) + offsets) % SIZE for axis in (0, 1)))
        turned = (offsets + 1j * offsets[:, None]) / radius * np.exp(2j * np.pi * random.random())
        length = random.uniform(1.03, 1.28)
        point = turned.real / length + 1j * turned.imag * length
        lumps = sum(random.normal(0, 0.3 / lobes**1.8)
                    * np.cos(lobes * np.angle(point) + 7 * random.random()) for lobes in (3, 4, 5))
        distance = np.abs(point) / (1 + lumps)
        dome = np.sqrt(np.clip(1 - distance**2, 0, 1))
        tone = random.choice([0.4, 0.52, 0.62, 0.74, 0.92], p=[0.2, 0.25, 0.25, 0.19, 0.11])
        cover = step(0, 2, (1.03 - distance) * radius)
        lit_side = -(0.85 * offsets + 0.5 * offsets[:, None]) / radius  # the afternoon sun's
        shaded = tone * (0.5 + 0.5 * dome + 0.15 * lit_side + 0.05 * mottle[window])
        brightness[window] += (shaded - brightness[window]) * cover
        warmth[window] += (random.beta(0.9, 1) - warmth[window]) * cover
        # Few stand high, so the edge of a drift thins out into single pebbles.
        level = 0.36 + 0.64 * random.random()**2.2
        top = level * (0.6 * step(1.25, 0.8, distance) + 0.4 * dome)
        height[window] = np.maximum(height[window] * (1 - cover), top)
    return brightness * (1 + 0.085 * noise(random, shape, 0.7)), warmth, height


def sand_ripples(random: Random) -> Field:
    """Noise of one wavelength and nearly one direction, whose crests wander and fork."""
    down, across = np.meshgrid(*[np.fft.fftfreq(SIZE, 1 / SIZE)] * 2, indexing="ij")
    band = np.exp(-((down - 20) / 4.5)**2 - ((across - 5) / 8)**2)
    wave = np.fft.ifft2(band * np.exp(2j * np.pi * random.random((SIZE, SIZE))))
    phase, strength = np.angle(wave), np.tanh(1.5 * np.abs(wave) / np.abs(wave).mean())
    return np.asarray(strength * (np.cos(phase) + 0.2 * np.cos(2 * phase + 0.5)))


def make(random: Random) -> None:
    shape = (SIZE, SIZE)
    brightness, warmth, height = pebbles(random)
    sand = 0.5 + 0.25 * sand_ripples(random) + 0.018 * noise(random, shape, 0.6)
    save("pebbles.jpg", np.dstack([brightness, blur(warmth, 0.6), sand]), 86)
    save("pebbles_alpha.jpg", blur(height, 0.8), 80)
