"""Fuzzes each target. `./dev fuzz` builds first, and runs this from the checkout.

Each corpus is kept in build-fuzz/corpus/TARGET; add files of your own there. What fails is written to build-fuzz/.
"""
import argparse
import base64
import io
import json
import os
import signal
import subprocess
import sys
import tempfile
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Iterator

BUILD = Path("build-fuzz")
LONGEST = 20_000


def samples(*patterns: str) -> list[bytes]:
    return [path.read_bytes()[:LONGEST] for pattern in patterns for path in sorted(Path("samples").rglob(pattern))]


def statements(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, member in value.items():
            if key in ("enter", "update", "steps", "do") and isinstance(member, list):
                yield from (action for action in member if isinstance(action, str))
            yield from statements(member)
    elif isinstance(value, list):
        for item in value:
            yield from statements(item)


def zipped(scene: bytes) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr(zipfile.ZipInfo("game.json"), '{"format": 1, "start": "main"}')
        package.writestr("scenes/main.json", scene)
    return content.getvalue()


def lines(case: dict[str, Any]) -> bytes:
    files = {"game.json": {"format": 1, "start": "main", "size": [24, 16], **case.get("game", {})},
             "scenes/main.json": case.get("scene", {}), **case.get("files", {}),
             "takes/t.json": {key: case[key] for key in ("input", "expect", "locale", "saved") if key in case},
             "sprites/tile.json": {"frame_size": [1, 2], "animations": {"walk": {"frames": [0, 1], "ticks": [1, 2]}}}}
    return "\n".join(f"{path} {json.dumps(content)}" for path, content in files.items()).encode()


def frozen_slot() -> bytes:
    packed = json.loads(Path("tests/frozen/slot1/game-slot.json").read_text())["save slots"]["1"]["game"]
    return zlib.decompress(base64.b64decode(packed + "==")[4:])


def module() -> bytes:
    """ProTracker's: one note of one sample, and the end of the pattern."""
    head = (bytes(43) + b"\x10\0\x40\0\0\0\x10").ljust(950, b"\0") + b"\1".ljust(130, b"\0") + b"M.K."
    return head + b"\1\xac\x1d\0".ljust(1024, b"\0") + b"<" * 16 + b"\xc4" * 16


def small_fonts() -> list[bytes]:
    """Of the system's. cmake/packages.txt installs a pixel font, and one that needs shaping."""
    return [path.read_bytes() for path in sorted(Path("/usr/share/fonts").rglob("*.ttf"), key=os.path.getsize)[:2]]


def map_seeds(pattern: str) -> list[bytes]:
    """In these files, a line of three dashes parts a map from the files that it names by number."""
    return [path.read_bytes().replace(b"\n---\n", b"\0") for path in sorted(Path("tests/fuzz/maps").glob(pattern))]


def seeds() -> dict[str, list[bytes]]:
    cases = [case for path in sorted(Path("tests/engine/sim/cases").glob("*.json")) for case in json.loads(path.read_text()).values()]
    scenes = [json.dumps(case.get("scene", {})).encode() for case in cases]
    return {"pcx": samples("*.pcx"), "png": samples("*.png"),
            "voc": samples("*.voc"), "wav": samples("*.wav"), "ogg": samples("*.ogg"),
            "sound_json": samples("sounds/*.json"),
            "midi": [b"MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x13\0\xff\x06\1a\0\x90<@`<\0\0\x99$@\0\xc0\5"],
            "module": [module()],
            "converted_sound": [b"ID3\4\0\0\0\0\0\0" + b"\xff\xfb\x10\xc0".ljust(104, b"\0") * 4,
                                b"FORM\0\0\0\x32AIFFCOMM\0\0\0\x12\0\1\0\0\0\2\0\x10\x40\x0b\xfa".ljust(38, b"\0") +
                                b"SSND\0\0\0\x0c" + bytes(12), *samples("*.wav")[:1], *samples("*.ogg")[:2]],
            "aseprite": [Path("tests/frozen/layers/game/sprites/ann.aseprite").read_bytes(),
                         b"\0\0\0\0\xe0\xa5\1\0\1\0\1\0\x20\0".ljust(128, b"\0") + b"\x10\0\0\0\xfa\xf1".ljust(16, b"\0")],
            "apng": [b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\1\0\0\0\1\x08\6\0\0\0\x1f\x15\xc4\x89"
                     b"\0\0\0\x08acTL\0\0\0\1\0\0\0\0crc.\0\0\0\x1afcTL\0\0\0\0\0\0\0\1\0\0\0\1" + bytes(18) +
                     b"\0\0\0\x0bIDATx\x9cc`\0\2\0\0\5\0\1crc."],
            "open_raster": [b'<image w="4" h="4"><stack><layer src="a.png" x="1" opacity="0.5" composite-op="svg:plus"/>'
                            b'<stack isolation="auto" visibility="hidden"><layer name="b" src="a.png" y="-1"/></stack></stack></image>'],
            "webp": [b"RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0/\0\0\0\x10\7\x10\x11\x11\x88\x88\xfe\7\0"],
            "gif": [b"GIF89a\1\0\1\0\x80\0\0" + bytes(6) + b"!\xf9\4\1\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"],
            "packed_sheet": [b'{"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true, "pivot": {"x": 1}, '
                             b'"sourceSize": {"w": 4, "h": 4}}], "meta": {"frameTags": [{"from": 0, "to": 0}]}}'],
            "palette": [b"GIMP Palette\n1 2 3 a\n", b"JASC-PAL\n0100\n1\n1 2 3\n", b"ff8800\n", b";\nFF102030\n", bytes(772),
                        b"RIFF\x14\0\0\0PAL data\x08\0\0\0\0\3\1\0\1\2\3\0", b"\0\1\0\1" + bytes(10),
                        b"ASEF\0\1\0\0\0\0\0\1\0\1\0\0\0\x14\0\0RGB " + bytes(14)],
            "font": small_fonts(),
            "bmfont": [b'common lineHeight=8 base=6\npage id=0 file="a.png"\nchar id=65 width=4 height=4 xadvance=5\nkerning first=65 second=65 amount=-1',
                       b'<font><common lineHeight="8"/><page id="0" file="a"/><char id="65" width="4" height="4"/></font>',
                       b"BMF\3\2\4\0\0\0\x08\0\6\0\3\2\0\0\0a\0\4\x14\0\0\0A" + bytes(19)],
            "tga": [b"\0\0\x0b" + bytes(9) + b"\2\0\2\0\x08\0\x83\xff"],
            "po": [b'#, fuzzy\nmsgid ""\n"a\\n"\nmsgstr "b"\n'], "csv": [b'text;de\r\n"a""b";c\n'],
            "tiled": map_seeds("*.tm?"), "ldtk": map_seeds("*.ldtk"),
            "slot": [frozen_slot()],
            "markup": ["\u05d0 (1) \u0627\u2067e\u0301\u2069\u732b\u3002".encode(), b"[wave][icon=a:1][/wave][shake][key=Tab][/shake]", b"a [color=#ff8800]b[/color]\n[font=x]\\[[/font][pause=3]"],
            "cues": [line.encode() for line in statements(cases)], "scene": scenes,
            "game": [*map(lines, cases), lines({"game": json.loads(Path("samples/platformer/game.json").read_text()) | {"start": "main"}})],
            "package": list(map(zipped, scenes[:4]))}


def fuzz(target: str, first: list[bytes], options: argparse.Namespace) -> bool:
    with tempfile.TemporaryDirectory() as fresh:
        corpus = Path(fresh) if options.runs else BUILD / "corpus" / target
        corpus.mkdir(parents=True, exist_ok=True)
        for number, content in enumerate(first):
            (corpus / f"seed-{number}").write_bytes(content)
        # Processor time is what counts, so a busy machine does not shorten a run.
        command = ["prlimit", f"--cpu={options.seconds}:", "--core=0", BUILD / "test-bin/footlight-fuzz", corpus,
                   f"-max_len={max(LONGEST, *map(len, first))}", "-timeout=120", "-rss_limit_mb=4096", f"-artifact_prefix={BUILD}/{target}-"]
        if target in ("cues", "scene", "game"):
            command.append("-dict=tests/fuzz/cues.dict")
        done = subprocess.run(command + ([f"-runs={options.runs}", "-seed=1", "-reload=0"] if options.runs else []),
                              env={**os.environ, "FOOTLIGHT_FUZZ": target}, capture_output=True, text=True, errors="replace")
    passed = done.returncode in (0, -signal.SIGXCPU)
    print(f"{target}:", *done.stderr.splitlines()[-1 if passed else -60:], sep="\n  ", flush=True)
    return passed


if __name__ == "__main__":
    known = seeds()
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(known), metavar="TARGET", help=", ".join(known))
    parser.add_argument("--seconds", type=int, default=600, help="of processor time for each target")
    parser.add_argument("--runs", type=int, help="try only so many inputs, from the seeds alone and with a fixed random seed")
    arguments = parser.parse_args()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda target: fuzz(target, known[target], arguments), arguments.targets))
    sys.exit(not all(results))
