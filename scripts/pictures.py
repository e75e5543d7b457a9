"""Remakes the manual's plots: `python scripts/pictures.py [PAGE...]`.

A page that shows `images/NAME.png` and writes `-o NAME.png` is followed, and that file is shrunk into docs/images.
"""

import contextlib
import re
import runpy
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
WIDTH, COLORS = 960, 64

if __name__ == "__main__":
    follow = runpy.run_path(str(ROOT / "tests" / "manual.py"))["follow"]
    for page in [Path(name) for name in sys.argv[1:]] or sorted((ROOT / "docs").glob("*.md")):
        content = page.read_text("utf-8")
        names = [name for name in re.findall(r"\]\(images/(.*?)\)", content) if f"-o {name}" in content]
        if not names:
            continue
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            follow(content)
            for name in names:
                picture = Image.open(name).convert("RGB")
                small = picture.resize(
                    (WIDTH, picture.height * WIDTH // picture.width), Image.Resampling.HAMMING
                )
                target = ROOT / "docs" / "images" / name
                small.quantize(COLORS, Image.Quantize.MAXCOVERAGE).save(target, optimize=True)
                print(f"{target.relative_to(ROOT)}: {target.stat().st_size / 1000:.0f} kB")
