"""What the sprite generators share: array types, compilation, and writing colour and alpha."""

from pathlib import Path
from typing import Any, Callable, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Array = NDArray[Any]
Random = np.random.Generator
Function = TypeVar("Function", bound=Callable[..., Any])

FOLDER = Path(__file__).resolve().parents[2] / "data" / "sprites"


def compiled(function: Function) -> Function:
    """Compiles an inner loop to machine code, keeping its signature for the type checker."""
    return cast(Function, numba.njit(fastmath=True, error_model="numpy")(function))


def unit(vectors: Array) -> Array:
    """Scales each vector along the last axis to length 1."""
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def ramp(low: float, high: float, value: Array) -> Array:
    """GLSL's smoothstep."""
    along = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(along * along * (3 - 2 * along))


def blur(values: Array, sigma: float | tuple[float, ...], edge: str = "nearest") -> Array:
    """A Gaussian blur."""
    return np.asarray(ndimage.gaussian_filter(values, sigma, mode=edge, truncate=3))


def shrink(image: Array, factor: int) -> Array:
    """Averages square blocks of pixels."""
    rows, columns = image.shape[0] // factor, image.shape[1] // factor
    blocks = image.reshape(rows, factor, columns, factor, *image.shape[2:])
    return np.asarray(blocks.mean(axis=(1, 3)))


def unpremultiply(colour: Array, alpha: Array) -> Array:
    """Divides out alpha, and fills clear pixels with the colours round them.

    Without the fill, filtering and mipmaps would mix black into every edge. The sides wrap.
    """
    cover = alpha[..., None]
    if min(alpha.shape) == 1:
        return np.asarray(colour / (cover + 1e-9))
    coarse = unpremultiply(shrink(colour, 2), shrink(alpha, 2))
    around = blur(coarse.repeat(2, 0).repeat(2, 1), (1, 1, 0), "wrap")
    trust = np.minimum(cover * 20, 1)
    return np.asarray(trust * colour / (cover + 1e-9) + (1 - trust) * around)


def atlas(cells: list[Array]) -> Array:
    """Lays eight cells out in two rows."""
    return np.vstack([np.hstack(cells[:4]), np.hstack(cells[4:])])


def save(name: str, image: Array, quality: int = 90) -> None:
    """Writes values from 0 to 1 as a JPEG whose channels all keep their full resolution."""
    levels = np.rint(np.clip(image, 0, 1) * 255).astype(np.uint8)
    Image.fromarray(levels).save(
        FOLDER / f"{name}.jpg", quality=quality, subsampling=0, optimize=True
    )
