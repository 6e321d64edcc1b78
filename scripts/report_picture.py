"""Remakes docs/report.png from a real report. Needs the `test` extra and Chromium."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
PICTURE = ROOT / "docs/report.png"
WIDTH = 880


def photograph(report: Path) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": 600}, device_scale_factor=1.5)
        page.goto(report.as_uri())
        # The picture ends with the example, above the code that replays it.
        page.add_style_tag(content=".first > .code, .first ~ * { display: none }")
        card = page.locator(".first").bounding_box()
        clip = {"x": 0, "y": 20, "width": WIDTH, "height": card["y"] + card["height"] + 8}
        page.screenshot(path=PICTURE, clip=clip, full_page=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        sample = ROOT / "submissions/restarts-scan"
        check = [sys.executable, "-m", "grader", "check", sample, "--problem", "pla-cyclic"]
        subprocess.run([*check, "--out", out], check=False)
        photograph(Path(out, "report.html"))
    Image.open(PICTURE).convert("RGB").quantize(256).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
