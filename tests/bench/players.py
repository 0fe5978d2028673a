"""Times what Google Benchmark cannot: a player's start, beside LÖVE's if that is installed, and the web player in Chromium.

It needs a display, such as xvfb-run's, and is run from the checkout by `./dev bench`.
"""
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "shipping"))
from browser import HAND_CRANK, Browser

LAUNCHES = 9
SAMPLES = ("skater", "runner", "pirates", "platformer")
SHOWN = "the first frame is shown"
LOVE_GAME = {"conf.lua": "function love.conf(game) game.window.width = 320; game.window.height = 240; game.window.vsync = 0 end",
             "main.lua": f"function love.update() if drawn then io.stderr:write('{SHOWN}\\n'); love.event.quit() end end\n"
                         "function love.draw() drawn = true end"}


def launch(command: list[str | Path]) -> tuple[float, float]:
    """Milliseconds to the first frame, and the peak of resident MiB."""
    start = time.perf_counter()
    # A child's own figure would include the Python that forked it, so GNU time stands between.
    with subprocess.Popen(["/usr/bin/time", "-f", "%M", *command], stderr=subprocess.PIPE, text=True,
                          env={**os.environ, "FOOTLIGHT_LOG": "video=info", "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null"}) as process:
        shown = next(time.perf_counter() for line in process.stderr if SHOWN in line)
        return 1000 * (shown - start), int(process.stderr.readlines()[-1]) / 1024


def time_start(name: str, *command: str | Path) -> None:
    milliseconds, mebibytes = map(min, zip(*(launch(list(command)) for _ in range(LAUNCHES))))
    print(f"{name:32} {milliseconds:7.1f} ms to the first frame {mebibytes:7.1f} MiB at most", flush=True)


def export(sample: str, target: str, output: Path) -> Path:
    subprocess.run(["build/bin/footlight", "export", f"samples/{sample}", "--target", target, "-o", output], check=True, stdout=subprocess.DEVNULL)
    return output


def time_web(sample: str, browser: Browser, scratch: Path) -> None:
    browser.open(export(sample, "web", scratch / "game.html"))
    ready = browser.evaluate("firstRequest")
    browser.press("Space")
    frame = browser.evaluate("crank(60); var start = performance.now(); crank(600); (performance.now() - start) / 600")
    print(f"{sample + ', in Chromium':32} {ready:7.1f} ms to the first frame {frame:7.3f} ms a frame", flush=True)


def main(scratch: Path) -> None:
    os.environ["XDG_DATA_HOME"] = str(scratch)
    for sample in SAMPLES:
        time_start(f"{sample}, exported", export(sample, "linux", scratch / sample) / sample, "--ticks", "5")
    time_start("skater, in footlight-player", "build/bin/footlight-player", "samples/skater", "--ticks", "5")
    if shutil.which("love"):
        for name, text in LOVE_GAME.items():
            (scratch / name).write_text(text)
        time_start("an empty game, in LÖVE", "love", scratch)
    browser = Browser(scratch / "profile")
    browser.before_each_page(HAND_CRANK)
    for sample in SAMPLES:
        time_web(sample, browser, scratch)
    browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(folder))
