"""Times the editor's launch beside Tiled's, and PCX decoding beside ffmpeg's.

It needs a display, such as xvfb-run's, and is run from the checkout by `./dev bench`.
"""
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image

RUNS = 5
QUIET_SECONDS = 0.5
BUSY_SHARE = 0.3
SIDE = 4096


def cpu_seconds(pid: int) -> float:
    return time.clock_gettime(~pid << 3 | 2)  # Linux's clock of all of a process's threads


def launch(command: list[str | Path]) -> tuple[float, float]:
    """Milliseconds until the process stops being busy, and the share of a core that it uses after that."""
    start = busy_until = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        before, used = start, 0.0
        while before - busy_until < QUIET_SECONDS:
            time.sleep(0.005)
            now, now_used = time.perf_counter(), cpu_seconds(process.pid)
            if now_used - used > BUSY_SHARE * (now - before):
                busy_until = now
            before, used = now, now_used
        time.sleep(QUIET_SECONDS)
        idle_share = (cpu_seconds(process.pid) - used) / QUIET_SECONDS
        process.kill()
    return 1000 * (busy_until - start), idle_share


def time_launch(name: str, *command: str | Path) -> None:
    milliseconds, idle_share = map(min, zip(*(launch(list(command)) for _ in range(RUNS + 1))))
    print(f"{name:32} {milliseconds:7.1f} ms to idle {idle_share:7.1%} of a core then", flush=True)


def time_launches(scratch: Path) -> None:
    for sample in ("skater", "runner", "pirates", "platformer"):
        time_launch(f"the editor, with {sample}", "build/bin/footlight", f"samples/{sample}")
    (scratch / "mapeditor.org").mkdir()
    (scratch / "mapeditor.org/tiled.conf").write_text("[Install]\nDisplayNews=false\nCheckForUpdates=false\n")
    (scratch / "empty.tmx").write_text('<map orientation="orthogonal" width="20" height="15" tilewidth="16" tileheight="16"/>')
    time_launch("Tiled, with an empty map", "tiled", "--new-instance", scratch / "empty.tmx")


def seconds_of(*command: str | Path) -> float:
    def once() -> float:
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - start
    return min(once() for _ in range(RUNS))


def time_pcx(scratch: Path) -> None:
    """Each program reads and decodes one file 2 and 12 times, so that the difference leaves out its start."""
    dice = random.Random(1)
    pixels = b"".join(bytes([dice.randrange(256)]) * dice.choice((1, 1, 1, 2, 2, 3, 4, 13)) for _ in range(SIDE * 100))
    image = Image.frombytes("P", (SIDE, SIDE), (pixels * SIDE)[:SIDE * SIDE])
    image.putpalette(dice.randbytes(768))
    image.save(scratch / "large.pcx")

    def ours(count: int) -> float:
        game = scratch / f"game{count}"
        subprocess.run(["build/bin/footlight", "new", game], check=True, capture_output=True)
        (game / "backgrounds").mkdir(exist_ok=True)
        for number in range(count):
            os.link(scratch / "large.pcx", game / f"backgrounds/{number}.pcx")
        return seconds_of("taskset", "-c", "0", "build/bin/footlight", "check", game)

    def ffmpeg(count: int) -> float:
        return seconds_of("taskset", "-c", "0", "ffmpeg", "-nostdin", "-threads", "1", "-f", "image2", "-loop", "1",
                          "-i", scratch / "large.pcx", "-frames:v", str(count), "-f", "null", "-")

    for name, seconds in (("footlight check", ours), ("ffmpeg", ffmpeg)):
        print(f"{'a 4096x4096 PCX, ' + name:32} {100 * (seconds(12) - seconds(2)):7.1f} ms", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update({f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "CACHE")}, SDL_AUDIODRIVER="dummy")
        time_launches(Path(folder))
        time_pcx(Path(folder))
