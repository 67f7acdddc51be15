"""Brings the Qt Linguist files beside this script in line with the sources. New texts are marked unfinished.

Usage: update.py LUPDATE

lupdate often takes a text for another class's than the compiler does. So all texts go into one context, in which the
program looks them up. So an English text has one translation: give another meaning other words.
"""

import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
PLURAL_FORMS = {"es": 2, "ja": 1}


def messages_in(path: Path) -> dict[tuple[str, str], xml.Element]:
    return {(one.findtext("source", ""), one.findtext("comment", "")): one for one in xml.parse(path).iter("message")}


def untranslated(source: str, comment: str, plural_forms: int) -> xml.Element:
    message = xml.Element("message", {"numerus": "yes"} if plural_forms else {})
    xml.SubElement(message, "source").text = source
    if comment:
        xml.SubElement(message, "comment").text = comment
    translation = xml.SubElement(message, "translation", type="unfinished")
    for _ in range(plural_forms):
        xml.SubElement(translation, "numerusform")
    return message


def main(lupdate: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        extracted = Path(folder) / "all.ts"
        subprocess.run([lupdate, "app", "core", "views", "-ts", extracted], cwd=FOLDER.parent, check=True, capture_output=True)
        wanted = messages_in(extracted)
    for language, forms in PLURAL_FORMS.items():
        path = FOLDER / f"gatherscope_{language}.ts"
        known = messages_in(path)
        root = xml.Element("TS", version="2.1", language=language, sourcelanguage="en")
        context = xml.SubElement(root, "context")
        xml.SubElement(context, "name").text = "gatherscope"
        for key in sorted(wanted):
            context.append(known[key] if key in known else untranslated(*key, forms if wanted[key].get("numerus") else 0))
        xml.indent(root, " ")
        path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{xml.tostring(root, "unicode")}\n', "utf-8")
        unfinished = len(root.findall(".//translation[@type]"))
        print(f"{path.name}: {len(wanted)} texts, {unfinished} to translate")


if __name__ == "__main__":
    main(*sys.argv[1:])
