"""Runs clang-tidy on every source of a build, remembering clean verdicts by content.

Usage: tidy.py BUILD_DIR CLANG_TIDY [FILE...]
"""

import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "gatherscope-dev" / "tidy"
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
PCH_LOCK = threading.Lock()


@dataclass(frozen=True)
class Unit:
    source: Path
    flags: tuple[str, ...]
    prefix_header: Path | None  # GCC's precompiled header, which clang cannot use as it is


def read_units(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if build in source.parents:
            continue
        words = shlex.split(entry["command"])
        flags = [w for w in words if w.startswith(("-D", "-I", "-std=", "-fPIC"))]
        flags += [f"-isystem{words[i + 1]}" for i, w in enumerate(words) if w == "-isystem"]
        header = next((Path(w) for w in words if w.endswith("cmake_pch.hxx")), None)
        units.append(Unit(source, tuple(flags), header))
    return units


@functools.cache
def own_includes(path: Path) -> tuple[Path, ...]:
    return tuple(ROOT / name for name in INCLUDE.findall(path.read_text()) if (ROOT / name).exists())


def with_includes(source: Path) -> list[Path]:
    found = [source]
    for path in found:
        found.extend(header for header in own_includes(path) if header not in found)
    return found


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def precompiled(unit: Unit, tidy: str, version: str) -> list[str]:
    """Flags that give clang its own build of the prefix header, which saves most of the time a file takes."""
    compiler = shutil.which(tidy.replace("clang-tidy", "clang++"))
    if not unit.prefix_header:
        return []
    if not compiler:
        return ["-include", str(shutil.copy(unit.prefix_header, CACHE / f"{digest(unit.prefix_header.read_text())}.h"))]
    text = unit.prefix_header.read_text()
    flags = [flag for flag in unit.flags if not flag.startswith("-I")]
    # A package upgrade changes the headers under a precompiled one.
    installed = Path("/var/lib/dpkg/status")
    stem = CACHE / digest(version, text, *flags, str(installed.stat().st_size) if installed.exists() else "")
    with PCH_LOCK:
        if not stem.with_suffix(".pch").exists():
            stem.with_suffix(".h").write_text(text)
            with tempfile.TemporaryDirectory(dir=CACHE) as folder:
                built = Path(folder) / "pch"
                options = ["-w", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", "-x", "c++-header"]
                subprocess.run([compiler, *flags, *options, stem.with_suffix(".h"), "-o", built], check=True)
                built.rename(stem.with_suffix(".pch"))
    return ["-include-pch", str(stem.with_suffix(".pch"))]


def check(unit: Unit, tidy: str, version: str) -> bool:
    texts = [path.read_text() for path in [ROOT / ".clang-tidy", *with_includes(unit.source)]]
    verdict = CACHE / digest(version, *texts)
    if verdict.exists():
        return True
    command = [tidy, "--quiet", str(unit.source), "--", "-w", *unit.flags, *precompiled(unit, tidy, version)]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout, flush=True)
        return False
    verdict.touch()
    return True


def main(build: str, tidy: str, *only: str) -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([tidy, "--version"], capture_output=True, text=True, check=True).stdout
    wanted = {Path(name).resolve() for name in only}
    units = [unit for unit in read_units(Path(build).resolve()) if not wanted or unit.source in wanted]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faulty = list(pool.map(lambda unit: check(unit, tidy, version), units)).count(False)
    print(f"clang-tidy: {len(units)} files, {faulty} with complaints")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
