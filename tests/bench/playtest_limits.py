#!/usr/bin/env python3
"""Measures a playtest's peak memory against its cap, and how soon Ctrl-C ends it. Needs UNDERSTUDY_CORPUS."""

import argparse
import json
import os
import random
import signal
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from playtest_tables import Bench, Levels, print_heading, print_row

INTERRUPTIONS = 10


@dataclass
class HardLevel:
    """One that its bot does not win soon."""

    levels: Levels
    index: int
    agent: str

    def start(self, program: str, *options: str) -> "subprocess.Popen[bytes]":
        level = f"--level={self.levels.numbers[self.index - 1]}"
        command = [program, "playtest", str(self.levels.game), "--json", level, f"--agent={self.agent}", *options]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def peak_of(process: "subprocess.Popen[bytes]") -> str:
    """In megabytes, with a star if the bots came to the cap."""
    assert process.stdout is not None
    (report,) = json.load(process.stdout)["levels"]
    kilobytes = os.wait4(process.pid, 0)[2].ru_maxrss
    return f"{kilobytes / 1024:.0f}" + "*" * ("memory" in report["reason"])


def milliseconds_to_stop(process: "subprocess.Popen[bytes]", after_seconds: float) -> float:
    time.sleep(after_seconds)
    asked = time.monotonic()
    process.send_signal(signal.SIGINT)
    printed = process.communicate()[0]
    taken = time.monotonic() - asked
    if not json.loads(printed)["cancelled"]:
        raise SystemExit("A level was over before it was interrupted.")
    return 1000 * taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the understudy program")
    parser.add_argument("--seconds", default="30", help="for each reading of memory")
    options = parser.parse_args()
    chance = random.Random(1)
    with TemporaryDirectory() as folder:
        bench = Bench(options, Path(folder))
        print_heading("Level", "Bot", "MB with no search", "Cap of 64", "Cap of 1,024", "Ctrl-C, ms: median", "Slowest")
        for hard in (
            HardLevel(bench.imported("Microban", "sokoban", "sokoban/microban_155.xsb"), 153, "auto"),
            HardLevel(bench.imported("KGoldrunner tutea", "goldrunner", "kgoldrunner/game_tutea.txt"), 1, "auto"),
            HardLevel(bench.starter("platformer"), 3, "astar"),
        ):
            idle = HardLevel(hard.levels, hard.index, "jumper").start(options.program, "--seconds=0.05")
            peaks = [peak_of(idle)] + [
                peak_of(hard.start(options.program, f"--seconds={options.seconds}", f"--memory={cap}"))
                for cap in (64, 1024)
            ]
            stops = [
                milliseconds_to_stop(hard.start(options.program, "--seconds=60"), chance.uniform(0.2, 3))
                for _ in range(INTERRUPTIONS)
            ]
            times = (f"{statistics.median(stops):.0f}", f"{max(stops):.0f}")
            print_row(f"{hard.levels.name} {hard.index}", hard.agent, *peaks, *times)


if __name__ == "__main__":
    main()
