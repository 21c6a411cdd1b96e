"""Makes the README's animation and stills with the program itself. It needs ffmpeg."""
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from views import PROGRAM

TOOLS = Path(__file__).resolve().parent
IMAGES = TOOLS.parent / "docs" / "images"
STILLS = ["split", "garden", "caustics", "below-garden", "finale", "herding", "sunset", "opening",
          "fireflies", "picture"]
VIDEO = "0 look 3.1 1.7 10.2 -0.5 1.45 0 0.92\n" + "".join(f"0.{n} fire\n" for n in (2, 4, 6, 8))

with tempfile.TemporaryDirectory() as folder:
    subprocess.run([sys.executable, str(TOOLS / "views.py"), folder, *STILLS, "--",
                    "--size=1920x1080"], check=True)
    for name in STILLS:
        width = 1440 if name == STILLS[0] else 720
        still = Image.open(Path(folder, f"{name}.png")).convert("RGB")
        still.thumbnail((width, width), Image.LANCZOS)
        still.save(IMAGES / f"{name}.jpg", quality=88)

    script = Path(folder, "video.txt")
    script.write_text(VIDEO)
    subprocess.run([str(PROGRAM), "--headless", "--script", str(script), "--seconds=6",
                    "--size=512x288", "--fps=20", "--record", str(IMAGES / "range.gif")],
                   check=True)
