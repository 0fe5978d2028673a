#!/usr/bin/env python3
"""Gathers the editor's strings, the engine's messages and the stock behaviours' words into translations/footlight_LANGUAGE.ts."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"

LITERAL = r'"(?:[^"\\\n]|\\.)*"'
# Comments, raw strings and characters are matched so that the quotes in them are passed over.
TOKEN = re.compile(
    rf"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|(?<!\w)'(?:[^'\\]|\\.)+'"""
    rf"""|(?P<text>{LITERAL}(?:\s*{LITERAL})*)(?P<message>_msg)?""",
    re.DOTALL,
)
ARGUMENT = re.compile(r"%L?[\dn]")
ACCELERATOR = re.compile(r"&\w")


def sources(*folders: str) -> list[Path]:
    return sorted(path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".h", ".cpp"))


def engine_messages() -> Iterator[str]:
    """lupdate does not know "…"_msg, so each is written again in a form that it does."""
    for path in sources("engine", "player", "editor"):
        for token in TOKEN.finditer(path.read_text(encoding="utf-8")):
            if token["message"]:
                yield f'QT_TRANSLATE_NOOP("engine", {token["text"]});\n'


def behaviour_words() -> Iterator[str]:
    for path in sorted(path for folder in ("behaviours", "library/behaviours", "library/roles")
                       for path in (ROOT / "samples" / folder).glob("*.json")):
        behaviour = json.loads(path.read_text(encoding="utf-8"))
        settings = behaviour.get("editor", {}).get("settings", {}).values()
        notes = [behaviour["note"]] if path.parent.name == "behaviours" else []
        for words in (*notes, *(words for setting in settings for words in setting.values())):
            yield f'QT_TRANSLATE_NOOP("Behaviour", {json.dumps(words, ensure_ascii=False)});\n'


def property_labels() -> Iterator[str]:
    """A property that a file can set is labelled with its key, unless editor/ui/values/labels.cpp has a better word."""
    worded = (ROOT / "editor/ui/values/labels.cpp").read_text(encoding="utf-8")
    for key in re.findall(r'\{"(\w+)", (?!nullptr|")', (ROOT / "engine/project/property_rows.h").read_text(encoding="utf-8")):
        if f'{{"{key}", QT_TRANSLATE_NOOP("Key"' not in worded:
            yield f'QT_TRANSLATE_NOOP("Key", "{key.replace("_", " ").capitalize()}");\n'


def update(catalogues: list[Path], scratch: Path) -> None:
    messages = scratch / "messages.cpp"
    messages.write_text("".join([*engine_messages(), *behaviour_words(), *property_labels()]), encoding="utf-8")
    options = ["-silent", "-no-obsolete", "-locations", "none", "-I", str(ROOT)]
    # English is the source, so it needs only the singular of each count.
    english = [catalogue for catalogue in catalogues if catalogue.stem == "footlight_en"]
    others = [catalogue for catalogue in catalogues if catalogue not in english]
    for group, more in ((english, ["-pluralonly"]), (others, [])):
        subprocess.run([LUPDATE, *options, *more, messages, *sources("editor"), "-ts", *group], check=True)


def faults(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        translation = message.find("translation")
        if translation is None or translation.get("type") == "unfinished":
            yield f"{catalogue.name}: not translated: {source}"
            continue
        for form in translation.findall("numerusform") or [translation]:
            text = form.text or ""
            if not text:
                yield f"{catalogue.name}: empty: {source}"
            elif set(ARGUMENT.findall(text)) != set(ARGUMENT.findall(source)):
                yield f"{catalogue.name}: the arguments differ: {source}"
            elif len(ACCELERATOR.findall(text)) != len(ACCELERATOR.findall(source)):
                yield f"{catalogue.name}: the accelerators differ: {source}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="codes such as 'de', to add to those that exist")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a string is not translated")
    arguments = parser.parse_args()
    catalogues = sorted({*FOLDER.glob("footlight_*.ts"), *(FOLDER / f"footlight_{code}.ts" for code in arguments.languages)})
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if arguments.check:
            for catalogue in filter(Path.exists, catalogues):
                shutil.copy(catalogue, scratch)
            catalogues = [scratch / catalogue.name for catalogue in catalogues]
        update(catalogues, scratch)
        found = [fault for catalogue in catalogues for fault in faults(catalogue)]
    if arguments.check:
        sys.stdout.writelines(fault + "\n" for fault in found)
    print(f"{len(found)} strings need translating")
    return 1 if arguments.check and found else 0


if __name__ == "__main__":
    sys.exit(main())
