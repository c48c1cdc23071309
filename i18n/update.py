#!/usr/bin/env python3
"""Brings translation files up to date with the code and the built-in rule sets.

Usage: update.py [FILE.ts ...]    (by default, every vaward_*.ts beside this script)

A file that does not exist yet is made, for the language in its name.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The fields of a rule set that are a RuleText.
TEXT_FIELDS = {"credits", "description", "gap", "label", "name", "notes", "noun", "reading", "shortName",
               "spellText", "text", "title"}


def texts_in(value: object, field: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from texts_in(item, key)
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item, field)
    elif isinstance(value, str) and field in TEXT_FIELDS:
        yield value


def rule_texts_as_code() -> str:
    files = sorted((ROOT / "resources" / "rules").glob("*.json"))
    texts = [text for file in files for text in texts_in(json.loads(file.read_text("utf-8")))]
    return "".join(f'QT_TRANSLATE_NOOP("Rules", {json.dumps(text, ensure_ascii=False)});\n' for text in texts)


def main() -> int:
    targets = sys.argv[1:] or sorted(str(file) for file in (ROOT / "i18n").glob("vaward_*.ts"))
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    layers = [str(ROOT / layer) for layer in ("rules", "model", "forms", "app")]
    with tempfile.TemporaryDirectory() as folder:
        rule_texts = Path(folder) / "RuleTexts.cpp"
        rule_texts.write_text(rule_texts_as_code(), "utf-8")
        options = ["-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h", "-I", str(ROOT)]
        return subprocess.call([lupdate, *options, *layers, str(rule_texts), "-ts", *targets])


if __name__ == "__main__":
    sys.exit(main())
