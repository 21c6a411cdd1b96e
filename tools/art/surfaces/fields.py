"""Tileable noise, blurring and saving, shared by the surface textures."""
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]
Random = np.random.Generator
FOLDER = Path(__file__).resolve().parents[3] / "data" / "textures"


def blur(field: Field, down: float, across: float | None = None) -> Field:
    """A Gaussian blur that wraps round the edges; the sigmas are in pixels."""
    rows = np.fft.fftfreq(field.shape[0], 1.0)[:, None] * down
    columns = np.fft.rfftfreq(field.shape[1], 1.0)[None, :] * (down if across is None else across)
    gain = np.exp(-2 * np.pi**2 * (rows**2 + columns**2))
    return np.fft.irfft2(np.fft.rfft2(field) * gain, field.shape)


def noise(random: Random, shape: tuple[int, int], size: float, octaves: int = 1,
          stretch: float = 1, falloff: float = 0.55) -> Field:
    """Mean 0 and deviation 1, with features about `size` pixels high."""
    total = np.zeros(shape)
    for octave in range(octaves):
        sigma = size / 2**octave
        layer = blur(random.standard_normal(shape), sigma, sigma * stretch)
        total += layer / layer.std() * falloff**octave
    return np.asarray((total - total.mean()) / total.std())


def step(low: float, high: float, value: Field) -> Field:
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(under: Field, over: Field | tuple[float, float, float], amount: Field) -> Field:
    return np.asarray(under + (np.asarray(over) - under) * amount[..., None])


def to_srgb(linear: Field) -> Field:
    linear = np.clip(linear, 0, 1)
    return np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear**(1 / 2.4) - 0.055)


def save(name: str, values: Field, quality: int = 88) -> None:
    pixels = np.round(np.clip(values, 0, 1) * 255).astype(np.uint8)
    Image.fromarray(pixels).save(FOLDER / name, quality=quality, subsampling=0)
