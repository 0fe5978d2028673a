"""run.py [SECONDS [TARGET...]]: fuzzes each target for so long. `./dev fuzz` builds first, and runs this from the checkout.

Each corpus is kept in build-fuzz/corpus/TARGET; add files of your own there. What fails is written to build-fuzz/.
"""
import io
import json
import os
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator

BUILD = Path("build-fuzz")
LONGEST = 20_000


def samples(*patterns: str) -> list[bytes]:
    return [path.read_bytes()[:LONGEST] for pattern in patterns for path in sorted(Path("samples").rglob(pattern))]


def statements(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, member in value.items():
            if key in ("enter", "update", "steps", "do"):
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


def seeds() -> dict[str, list[bytes]]:
    cases = [case for path in sorted(Path("tests/engine/sim/cases").glob("*.json")) for case in json.loads(path.read_text()).values()]
    scenes = [json.dumps(case.get("scene", {})).encode() for case in cases]
    return {"image": samples("*.pcx", "icon.png"), "sound": samples("*.voc", "*.wav", "*.ogg"),
            "aseprite": [b"\0\0\0\0\xe0\xa5\1\0\1\0\1\0\x20\0".ljust(128, b"\0") + b"\x10\0\0\0\xfa\xf1".ljust(16, b"\0")],
            "palette": [b"GIMP Palette\n1 2 3 a\n", b"JASC-PAL\n0100\n1\n1 2 3\n", b"ff8800\n"],
            "markup": [b"a [color=#ff8800]b[/color]\n[font=x]\\[[/font][pause=3]"],
            "cues": [line.encode() for line in statements(cases)], "scene": scenes, "package": list(map(zipped, scenes[:4]))}


def fuzz(target: str, first: list[bytes], seconds: str) -> bool:
    corpus = BUILD / "corpus" / target
    corpus.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(first):
        (corpus / f"seed-{number}").write_bytes(content)
    done = subprocess.run([BUILD / "test-bin/footlight-fuzz", corpus, f"-max_total_time={seconds}", f"-max_len={LONGEST}", "-timeout=60",
                           "-rss_limit_mb=4096", f"-artifact_prefix={BUILD}/{target}-"],
                          env={**os.environ, "FOOTLIGHT_FUZZ": target}, capture_output=True, text=True, errors="replace")
    report = [line for line in done.stderr.splitlines() if not line[:2].strip("#").isdigit()]
    print(f"{target}:", *report[-60 if done.returncode else -1:], sep="\n  ", flush=True)
    return done.returncode == 0


if __name__ == "__main__":
    known = seeds()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = pool.map(lambda target: fuzz(target, known[target], (sys.argv[1:] or ["600"])[0]), sys.argv[2:] or known)
    sys.exit(not all(passed))
