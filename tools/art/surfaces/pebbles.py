"""River pebbles: the picture scene's built-in picture."""
import numpy as np

from fields import Field, Random, blur, mix, noise, save, step, to_srgb

# Linear colours, and how common each is.
ROCKS = [((0.36, 0.33, 0.29), 5), ((0.50, 0.42, 0.31), 5), ((0.20, 0.21, 0.23), 4),
         ((0.66, 0.60, 0.50), 3), ((0.48, 0.30, 0.16), 3), ((0.36, 0.17, 0.11), 1.5),
         ((0.09, 0.095, 0.11), 1.5), ((0.25, 0.29, 0.27), 2), ((0.80, 0.77, 0.70), 1)]
# From the top layer down: radius in metres, tries a square metre, and the layer's height.
LAYERS = [(0.078, 5, 0.03), (0.052, 90, 0.026), (0.034, 500, 0.02), (0.021, 1800, 0.014)]
GRAVEL = [(0.024, 260, 0.002), (0.011, 2600, 0.0)]


class Bed:
    """Heights in metres and linear colours, both wrapping round the edges."""

    def __init__(self, random: Random, shape: tuple[int, int], pixels_per_metre: float) -> None:
        self.random, self.shape, self.scale = random, shape, pixels_per_metre
        self.speckle = noise(random, shape, 0.6)
        self.mottle = noise(random, shape, 0.009 * self.scale, 4, falloff=0.75)
        self.height = np.zeros(shape)
        self.colour = np.array([0.33, 0.27, 0.18]) * (1 + 0.25 * self.speckle[..., None])

    def places(self, tries_per_square_metre: float) -> Field:
        count = int(tries_per_square_metre * self.shape[0] * self.shape[1] / self.scale**2)
        return np.asarray(self.random.random((count, 2)) * self.shape)

    def paint(self, mottle: Field, speckle: Field, along: Field, across: Field) -> Field:
        """One pebble's colours: mottled and speckled, and sometimes banded or veined."""
        random = self.random
        weights = np.array([weight for _, weight in ROCKS])
        rock = np.array(ROCKS[random.choice(len(ROCKS), p=weights / weights.sum())][0])
        strata = along * random.normal() + across * random.normal() + 0.05 * mottle
        shade = (random.uniform(0.8, 1.2) + random.uniform(0.05, 0.14) * mottle
                 + random.uniform(0.15, 0.5)**2 * speckle
                 + 0.13 * np.sin(strata * random.uniform(5, 14)) * (random.random() < 0.25))
        colour = rock * random.uniform(0.95, 1.05, 3) * shade[..., None]
        vein = step(0.07, 0.02, np.abs(strata - random.normal(0, 0.3))) * (random.random() < 0.09)
        return mix(colour, (0.72, 0.7, 0.65), 0.8 * vein)

    def lay(self, place: Field, radius: float, level: float) -> None:
        random = self.random
        reach = int(1.5 * radius * self.scale) + 2
        offsets = np.arange(-reach, reach + 1)
        window = np.ix_(*((int(place[axis]) + offsets) % self.shape[axis] for axis in (0, 1)))
        turned = ((offsets[None, :] + 1j * offsets[:, None]) / (radius * self.scale)
                  * np.exp(2j * np.pi * random.random()))
        length = random.uniform(1.04, 1.34)
        along, across = turned.real / length, turned.imag * length
        angle = np.arctan2(across, along)
        distance = np.hypot(along, across)
        lumps = sum(random.normal(0, 0.3 / lobes**1.8) * np.cos(lobes * angle + 7 * random.random())
                    for lobes in (3, 4, 5))
        distance = distance / (1 + lumps * np.minimum(distance, 1))
        dome = np.sqrt(np.clip(1 - distance**2.3, 0, 1))
        top = level + radius * (0.5 * dome + 0.12 * random.normal() * along * dome
                                + 0.004 * self.mottle[window])
        cover = step(0, 1.4, (1 - distance) * radius * self.scale) * (top > self.height[window])
        colours = self.paint(self.mottle[window], self.speckle[window], along, across)
        self.colour[window] = mix(self.colour[window], colours, cover)
        self.height[window] += (top - self.height[window]) * cover

    def fill(self) -> None:
        for radius, tries, level in GRAVEL:
            for place in self.places(tries):
                self.lay(place, radius * self.random.uniform(0.6, 1.2), level)
        centres, radii, levels = np.zeros((0, 2)), np.zeros(0), []
        for typical, tries, level in LAYERS:
            for place in self.places(tries):
                radius = typical * self.random.uniform(0.8, 1.2)
                apart = np.abs(centres - place)
                gaps = np.hypot(*np.minimum(apart, self.shape - apart).T) / self.scale
                if np.all(gaps > 0.93 * (radii + radius)):
                    centres, radii = np.vstack([centres, place]), np.append(radii, radius)
                    levels.append(level * self.random.uniform(0.8, 1.2))
        for index in np.argsort(levels):
            self.lay(centres[index], radii[index], levels[index])

    def openness(self) -> Field:
        """How much of the sky each point sees."""
        hollow = sum(np.maximum(blur(self.height, size * self.scale) - self.height, 0) / size
                     for size in (0.004, 0.012, 0.035))
        return np.asarray(np.exp(-0.62 * hollow))

    def facing(self, light: tuple[float, float, float]) -> Field:
        down, across = np.gradient(blur(self.height, 0.7) * self.scale)
        dot = (light[2] - across * light[0] - down * light[1]) / np.linalg.norm(light)
        return np.asarray(np.maximum(dot / np.sqrt(1 + across**2 + down**2), 0))

    def sunlit(self) -> Field:
        """1 where a sun at the top left reaches, with soft edges."""
        blocked = np.zeros(self.shape)
        for pixels in range(2, int(0.04 * self.scale), 2):
            rise = np.roll(self.height, (pixels, pixels), (0, 1)) - self.height
            blocked = np.maximum(blocked, rise * self.scale / (1.41 * pixels))
        return blur(step(1.5, 0.7, blocked), 1.5)


def make(random: Random) -> None:
    random.bit_generator.random_raw(5839109)  # on to the arrangement that the game ships
    view = Bed(random, (1080, 1920), 1920 / 1.75)
    view.fill()
    sun = view.facing((-0.6, -0.6, 1)) * view.sunlit()
    sheen = 0.07 * view.facing((-0.35, -0.35, 1))**50 * sun
    lit = (sun[..., None] * (1.12, 1.04, 0.86) + view.openness()[..., None] * (0.24, 0.38, 0.46))
    depth = 0.6 + 0.16 * noise(random, view.shape, 260) + 7 * (0.05 - view.height)
    water = np.exp(-depth[..., None] * (0.62, 0.13, 0.16))
    picture = (view.colour * lit + sheen[..., None]) * water + (1 - water) * (0.0, 0.09, 0.11)
    save("pebble_bed.jpg", to_srgb(1.3 * picture / (1 + 0.35 * picture)), 86)
