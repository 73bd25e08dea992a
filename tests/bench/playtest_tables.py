#!/usr/bin/env python3
"""Measures the bots through the real program, and prints Markdown tables.

Every proof is replayed by `understudy script`. The status is 1 if one fails, or if a level is called
impossible: all of these have been won by somebody. The corpus tables need UNDERSTUDY_CORPUS.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

BOARDS = Path(__file__).resolve().parents[2] / "boards"
AGENTS = ("random", "jumper", "reactive", "astar", "best-first", "planner", "strokes", "auto")
# The first level of each starter that has a goal, and then further ones, make up this many.
COMPARED_LEVELS = 20
Json = dict[str, Any]


@dataclass
class Levels:
    name: str
    game: Path
    numbers: Sequence[int]


@dataclass
class Outcome:
    name: str
    verdict: str
    replays: bool
    reached: float
    seconds: float

    @property
    def won(self) -> bool:
        return self.verdict == "winnable" and self.replays

    @property
    def wrong(self) -> bool:
        return self.verdict != "unknown" and not self.won


def levels_in(game: Path) -> list[Json]:
    levels: list[Json] = json.loads(game.read_text(encoding="utf-8"))["levels"]
    return levels


def lines_of(commands: Iterable[Json]) -> str:
    return "".join(json.dumps(command) + "\n" for command in commands)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|" + "---|" * len(cells))


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.outcomes: list[Outcome] = []

    def run(self, *arguments: object, lines: str = "") -> str:
        command = [self.options.program, *map(str, arguments)]
        done = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8")
        if done.returncode != 0:
            sys.exit(done.stderr or f"{' '.join(command)}: status {done.returncode}")
        return done.stdout

    def script(self, game: Path, lines: str) -> list[Json]:
        return [json.loads(reply) for reply in self.run("script", game, lines=lines).splitlines()]

    def save(self, game: Path, lines: str, out: Path) -> None:
        for reply in self.script(game, lines + lines_of([{"do": "save", "path": str(out)}])):
            if not reply["ok"]:
                sys.exit(f"{game}: {reply['error']}")

    def starter(self, name: str) -> Levels:
        game = self.folder / f"{name}.understudy"
        if not game.exists():
            self.save(BOARDS / game.name, (BOARDS / f"{name}.lesson").read_text(encoding="utf-8"), game)
        return Levels(name, game, range(1, len(levels_in(game)) + 1))

    def starters(self) -> list[Levels]:
        """Those that have a goal, and so a recording that wins."""
        return [self.starter(path.stem) for path in sorted(BOARDS.glob("*.win"))]

    def imported(self, name: str, starter: str, files: str, *options: str) -> Levels:
        corpus = os.environ.get("UNDERSTUDY_CORPUS", "")
        paths = sorted(Path(corpus).glob(files)) if corpus else []
        if not paths:
            sys.exit(f"UNDERSTUDY_CORPUS does not name a folder with {files}; see docs/importing.md.")
        taught = self.starter(starter)
        game = self.folder / f"{name}.understudy"
        game.write_bytes(taught.game.read_bytes())
        for path in paths:
            self.run("import", game, path, "-o", game, *options)
        return Levels(name, game, range(len(taught.numbers) + 1, len(levels_in(game)) + 1))

    def platformer_corpus(self) -> Levels:
        """The corpus marks no start and no goal."""
        levels = self.imported("Platformer corpus", "platformer", "platformer/*.txt")
        edits: list[Json] = []
        for number in levels.numbers:
            width = max(map(len, levels_in(levels.game)[number - 1]["rows"]))
            edits.append({"do": "paint", "level": number, "kind": "fox", "at": [2, 12]})
            edits.append({"do": "paint", "level": number, "kind": "flag", "at": [width - 2, 9], "onTop": True})
        self.save(levels.game, lines_of(edits), levels.game)
        return levels

    def replays(self, game: Path, proofs: Sequence[list[Json]]) -> list[bool]:
        replies = iter(self.script(game, "".join(map(lines_of, proofs))))
        plays = ([next(replies) for _ in proof] for proof in proofs)
        return [bool(play) and all(each["ok"] for each in play) and play[-1]["outcome"] == "won" for play in plays]

    def playtest(self, levels: Levels, seconds: float, agent: str) -> list[Outcome]:
        options = [f"--level={number}" for number in levels.numbers[:: self.options.every]]
        options += [f"--threads={self.options.threads}"] if self.options.threads else []
        text = self.run("playtest", levels.game, "--json", "--seconds", seconds, "--agent", agent, *options)
        reports = json.loads(text)["levels"]
        replays = self.replays(levels.game, [report["proof"] for report in reports])
        outcomes = [
            Outcome(str(each["level"] - levels.numbers[0] + 1), each["verdict"], ok, each["reached"], each["seconds"])
            for each, ok in zip(reports, replays)
        ]
        self.outcomes += outcomes
        return outcomes

    def print_wins(self, packs: Iterable[tuple[Levels, float]]) -> None:
        print_heading("Levels", "Seconds each", "Won", "Median seconds to win", "Wrong verdicts", "Not won")
        for levels, usual_seconds in packs:
            seconds = self.options.seconds or usual_seconds
            outcomes = self.playtest(levels, seconds, self.options.agent)
            times = [each.seconds for each in outcomes if each.won]
            missed = [each.name for each in outcomes if not each.won]
            print_row(
                levels.name,
                f"{seconds:g}",
                f"{len(times)} of {len(outcomes)}",
                f"{statistics.median(times):.2f}" if times else "-",
                sum(each.wrong for each in outcomes),
                ", ".join(missed[:20] + ["..."] * (len(missed) > 20)) or "-",
            )

    def print_agents(self) -> None:
        starters = self.starters()
        chosen = sorted((number, each.name) for each in starters for number in each.numbers)[:COMPARED_LEVELS]
        packs = [Levels(each.name, each.game, [n for n, name in chosen if name == each.name]) for each in starters]
        seconds = self.options.seconds or 5
        print(f"\n{seconds:g} s each for:", ", ".join(f"{name} {number}" for number, name in chosen))
        print_heading("Agent", "Won", "Mean distance reached", "Seconds in all", "Wrong verdicts")
        for agent in AGENTS:
            outcomes = [each for pack in packs if pack.numbers for each in self.playtest(pack, seconds, agent)]
            print_row(
                agent,
                f"{sum(each.won for each in outcomes)} of {len(outcomes)}",
                f"{statistics.mean(each.reached for each in outcomes):.0%}",
                f"{sum(each.seconds for each in outcomes):.1f}",
                sum(each.wrong for each in outcomes),
            )


# Each gives packs of levels, with the seconds that a level of theirs usually gets.
PACKS: dict[str, Callable[[Bench], list[tuple[Levels, float]]]] = {
    "starters": lambda bench: [(levels, 30) for levels in bench.starters()],
    "boxoban": lambda bench: [(bench.imported("Boxoban", "sokoban", "sokoban/boxoban_test.txt"), 1)],
    "microban": lambda bench: [(bench.imported("Microban", "sokoban", "sokoban/microban_155.xsb"), 10)],
    "platformer": lambda bench: [(bench.platformer_corpus(), 30)],
    "kgoldrunner": lambda bench: [
        (bench.imported(f"KGoldrunner {pack}", "goldrunner", f"kgoldrunner/game_{pack}.txt"), 30)
        for pack in ("tute", "tutea", "kgr")
    ],
}


def packs_named(name: str, bench: Bench) -> list[tuple[Levels, float]]:
    if name in PACKS:
        return PACKS[name](bench)
    game = Path(name)
    if not game.is_file():
        sys.exit(f"{name}: this is neither a table nor a game file")
    return [(Levels(game.stem, game, range(1, len(levels_in(game)) + 1)), 10)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the understudy program")
    parser.add_argument("tables", nargs="+", help=f"any of agents, {', '.join(PACKS)}, or a taught game file")
    parser.add_argument("--seconds", type=float, help="for each level, in place of the table's own")
    parser.add_argument("--agent", default="auto", choices=AGENTS, help="who plays, but in the agents table")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="play only every Nth level of a pack")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        bench = Bench(options, Path(folder))
        if packs := [pack for name in options.tables if name != "agents" for pack in packs_named(name, bench)]:
            bench.print_wins(packs)
        if "agents" in options.tables:
            bench.print_agents()
    return int(any(each.wrong for each in bench.outcomes))


if __name__ == "__main__":
    sys.exit(main())
