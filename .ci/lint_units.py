"""Runs clang-tidy on each part of a room as one unit: lint_units.py BUILD_FOLDER FOLDER...

Much of clang-tidy's time goes on library headers, and a unit reads those once for a whole part, such as
app/window with all its folders. The price is that the files of a part cannot use one name for two things,
even in unnamed namespaces.
"""

import json
import math
import os
import re
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
FINDING = re.compile(r"^(?=\S.*:\d+:\d+: (?:warning|error): )", re.MULTILINE)
PLACE = re.compile(r"^/[^:\n]+(?=:\d+:\d+: )", re.MULTILINE)
# Below this, reading the library headers again costs more than cutting a unit saves.
SMALLEST_CUT_BYTES = 200_000
# The steps that the static analyzer may take through one function. Its own limit spends most of the time in
# the standard library.
ANALYZER_BUDGET = ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=10000")

Flags = tuple[str, ...]


@dataclass
class Unit:
    folder: Path
    flags: Flags
    files: list[Path]

    def size(self) -> int:
        return sum(file.stat().st_size for file in self.files)


def flags_by_source(build: Path) -> dict[Path, Flags]:
    found = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        found[Path(entry["file"]).resolve()] = tuple(words[1 : words.index("-o")])
    return found


def units_under(folders: list[Path], flags: dict[Path, Flags]) -> list[Unit]:
    """One unit for each part, or several where its files are built with different flags."""
    groups = defaultdict(list)
    for file in sorted({file for top in folders for name in ("*.h", "*.cpp") for file in top.rglob(name)}):
        if file.suffix == ".cpp" and file not in flags:
            sys.exit(f"{os.path.relpath(file)} is in no CMake target.")
        # A header borrows the flags of the nearest source.
        source = file if file in flags else max(flags, key=lambda other: nearness(file, other))
        groups[part_of(file), flags[source]].append(file)
    return [Unit(folder, shared_flags, files) for (folder, shared_flags), files in groups.items()]


def divided(unit: Unit, largest: float) -> list[Unit]:
    """A unit that would keep one core busy after the others had finished is cut into even runs of files."""
    whole = unit.size()
    pieces = [Unit(unit.folder, unit.flags, []) for _ in range(math.ceil(whole / largest) or 1)]
    before = 0
    for file in unit.files:
        pieces[before * len(pieces) // (whole + 1)].files.append(file)
        before += file.stat().st_size
    return [piece for piece in pieces if piece.files]


def part_of(file: Path) -> Path:
    return ROOT.joinpath(*file.parent.relative_to(ROOT).parts[:2])


def nearness(header: Path, source: Path) -> tuple[int, bool]:
    return len(Path(os.path.commonpath([header, source])).parts), header.parent == source.parent


def lint(unit: Unit, build: Path) -> tuple[subprocess.CompletedProcess[str], float]:
    started = time.monotonic()
    places = (unit.folder, *unit.folder.parents)
    config = next(place / ".clang-tidy" for place in places if (place / ".clang-tidy").exists())
    with TemporaryDirectory(dir=build) as scratch:
        # The static analyzer looks into included .cpp files only from a file of this name.
        source = Path(scratch, "UnifiedSource.cpp")
        source.write_text("".join(f'#include "{file}" // NOLINT\n' for file in unit.files))
        # What moc writes is not ours to lint, so empty files stand in for it.
        for file in unit.files:
            Path(scratch, f"{file.stem}.moc").touch()
        command = ["clang-tidy-22", "--quiet", f"--config-file={config}", str(source)]
        result = subprocess.run(
            [*command, "--", f"-I{scratch}", *ANALYZER_BUDGET, *unit.flags],
            capture_output=True,
            text=True,
            check=False,
        )
    return result, time.monotonic() - started


def findings(output: str) -> list[str]:
    """Splits clang-tidy's output, naming each file by its real path from the project's root."""
    output = PLACE.sub(lambda place: os.path.relpath(os.path.realpath(place[0]), ROOT), output)
    return [finding for finding in FINDING.split(output) if finding]


def main() -> int:
    build, *folders = (Path(argument).resolve() for argument in sys.argv[1:])
    for folder in folders:
        if not folder.is_dir() or not folder.is_relative_to(ROOT):
            sys.exit(f"{folder} is not a folder of this project.")
    units = units_under(folders, flags_by_source(build))
    cores = len(os.sched_getaffinity(0))
    largest = max(SMALLEST_CUT_BYTES, sum(unit.size() for unit in units) / (2 * cores))
    units = [piece for unit in units for piece in divided(unit, largest)]
    # Largest first, so that no core is left waiting at the end.
    units.sort(key=Unit.size, reverse=True)

    failed = False
    seen = set()
    with ThreadPoolExecutor(cores) as pool:
        for unit, (result, seconds) in zip(units, pool.map(lambda unit: lint(unit, build), units)):
            verdict = "FAILED" if result.returncode else "clean"
            print(f"{unit.folder.relative_to(ROOT)}: {verdict} ({seconds:.0f} s)", flush=True)
            # A header's findings come again from every unit that includes it.
            for finding in findings(result.stdout):
                headline = finding.partition("\n")[0]
                if headline not in seen:
                    seen.add(headline)
                    print(finding, end="", flush=True)
            if result.returncode and not result.stdout:
                print(result.stderr, end="", flush=True)
            failed |= result.returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
