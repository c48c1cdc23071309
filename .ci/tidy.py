#!/usr/bin/env python3
"""Runs clang-tidy on every unit of a finished build. Usage: tidy.py CLANG_TIDY BUILD_FOLDER JOBS

A unit that has passed is skipped until its flags, its sources or the checks change.
"""

import hashlib
import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHECKS = ROOT / ".clang-tidy"


@dataclass
class Unit:
    source: Path
    object_file: str
    flags: list[str]


def is_generated(source: Path, build: Path) -> bool:
    return source.is_relative_to(build) and source.parent.name != "Unity"


def units_of(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = []
        for before, word in zip(words, words[1:]):
            # This leaves out g++'s precompiled header, which clang cannot read.
            if word.startswith(("-D", "-I", "-isystem", "-std", "-fPIC")) or before == "-isystem":
                flags.append(word)
        source = Path(entry["file"]).resolve()
        if not is_generated(source, build):
            units.append(Unit(source, words[words.index("-o") + 1], flags))
    return units


def fingerprint(unit: Unit, build: Path) -> str:
    listing = subprocess.check_output(["ninja", "-t", "deps", unit.object_file], cwd=build, text=True)
    inputs = {(build / line.strip()).resolve() for line in listing.splitlines()[1:] if line.strip()}
    digest = hashlib.sha256(" ".join(unit.flags).encode())
    for path in sorted(inputs | {CHECKS, unit.source}):
        if path.is_relative_to(ROOT) and path.suffix != ".gch":
            digest.update(path.read_bytes())
    return digest.hexdigest()


def passes(unit: Unit, build: Path, clang_tidy: str) -> bool:
    stamp = build / "tidy" / fingerprint(unit, build)
    if stamp.exists():
        return True
    command = [clang_tidy, "--quiet", f"--config-file={CHECKS}", str(unit.source), "--", *unit.flags]
    result = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    clang_tidy, folder, jobs = sys.argv[1:]
    build = Path(folder).resolve()
    (build / "tidy").mkdir(exist_ok=True)
    units = sorted(units_of(build), key=lambda unit: unit.source.stat().st_size, reverse=True)
    with ThreadPoolExecutor(int(jobs)) as pool:
        results = list(pool.map(lambda unit: passes(unit, build, clang_tidy), units))
    print(f"clang-tidy: {results.count(True)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
