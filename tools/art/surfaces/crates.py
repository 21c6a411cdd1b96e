"""The painted wooden faces of the target and of the floating crates."""
import numpy as np

from fields import Field, Random, blur, mix, noise, save, step, to_srgb

RED, CREAM, TEAL = (0.66, 0.024, 0.018), (0.92, 0.86, 0.73), (0.02, 0.3, 0.42)
FRAME = 0.125  # the battens' width, as a share of the face
PLANKS = 4


def wood(random: Random, size: int, board: Field) -> tuple[Field, Field]:
    """Colours and grain for level boards, numbered in `board`."""
    shape = (size, size)
    rings = np.sin(np.arange(size)[:, None] * 330 / size + 40 * board
                   + 5 * noise(random, shape, size / 45, 2, 7))
    grain = 0.5 * rings + 0.8 * noise(random, shape, size / 700, 1, 40)
    tone = 1 + 0.17 * np.sin(board * 12.9) + 0.085 * grain
    tone = tone + 0.06 * noise(random, shape, size / 30, 3)
    return np.array([0.47, 0.235, 0.085])**(1 / tone[..., None]), grain


def face(random: Random, size: int, paint: tuple[float, float, float]) -> Field:
    y, x = (np.mgrid[:size, :size] + 0.5) / size
    from_side, from_end = np.minimum(x, 1 - x), np.minimum(y, 1 - y)
    inset = np.minimum(from_side, from_end) - FRAME
    across = (y - FRAME) / (1 - 2 * FRAME) * PLANKS
    colour, grain = wood(random, size, np.floor(across))

    wear = noise(random, (size, size), size / 90, 4, 3, 0.8) + 0.7 * grain
    radius = np.hypot(x - 0.5, y - 0.5) + 0.0008 * wear
    for edge, ink in (0.35, paint), (0.275, CREAM), (0.2, paint), (0.13, CREAM), (0.065, paint):
        coat = np.asarray(ink) * (1 + 0.035 * grain[..., None])
        colour = mix(colour, coat, step(edge + 0.002, edge - 0.002, radius) * step(3.6, 3.1, wear))
    gaps = step(0.026, 0.008, np.abs(across - np.round(across)))
    colour *= ((1 - 0.85 * gaps) * (1 - 0.5 * np.exp(-np.maximum(inset, 0) / 0.014)))[..., None]

    rails, _ = wood(random, size, 9 + 3.0 * (y > 0.5))
    posts = wood(random, size, 17 + 2.0 * (y > 0.5))[0].transpose(1, 0, 2)
    battens = mix(rails, posts, 1.0 * (from_side < FRAME))
    battens *= (1.08 - 0.6 * step(0.004, 0, np.abs(from_side - FRAME)))[..., None]
    colour = mix(colour, battens, step(0.001, -0.001, inset))

    # A blued steel bracket on each corner, with brass rivets.
    bracket = 1.0 * ((np.maximum(from_side, from_end) < 0.2) & (inset < -0.04))
    steel = np.array([0.05, 0.13, 0.2]) * (1 + 0.1 * noise(random, (size, size), 6, 4))[..., None]
    colour = mix(colour * (1 - 0.7 * blur(bracket, size / 220))[..., None], steel, bracket)
    for a, b in (0.04, 0.04), (0.16, 0.04), (0.04, 0.16):
        rivet = np.hypot(from_side - a, from_end - b)
        colour = mix(colour, (0.8, 0.46, 0.14), step(0.018, 0.015, rivet))
    worn_edge = step(0.012, 0, inset + FRAME + 0.002 * wear)
    return to_srgb(mix(colour, (0.62, 0.5, 0.35), 0.3 * worn_edge * (1 - bracket)))


def make(random: Random) -> None:
    save("target.jpg", face(random, 768, RED))
    save("crate.jpg", face(random, 256, TEAL))
