"""Draws everything in data/textures: `python3 tools/art/surfaces [NAME]...`."""
import sys

import numpy as np

import bed
import crates
import froth
import ground
import pebbles

MAKERS = {"bed": bed.make, "crates": crates.make, "froth": froth.make, "ground": ground.make,
          "pebbles": pebbles.make}

for name in sys.argv[1:] or MAKERS:
    MAKERS[name](np.random.default_rng(7))
