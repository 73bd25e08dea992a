"""Kills the real program while it saves, and counts the games that survive. Linux only.

Two large games are saved in turn over one file. After each kill the file must open, and be one of the two,
byte for byte. A kill counts only if it came after the save was asked for and before it was answered.
"""

import argparse
import json
import os
import random
import select
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

TRIES_PER_KILL = 50


def random_game(chance, levels, side):
    rows = ["".join(chance.choices("#o ", (3, 1, 36), k=side)) for _ in range(64)]
    return {
        "format": 1,
        "kinds": [{"name": "wall", "solid": True}, {"name": "ball"}],
        "legend": {"#": ["wall"], "o": ["ball"]},
        "levels": [{"rows": ["o"]}] + [{"rows": chance.choices(rows, k=side)} for _ in range(levels)],
    }


def send(process, **command):
    process.stdin.write(json.dumps(command).encode() + b"\n")


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def real_save(program, game, target):
    with running(program, "script", game) as process:
        send(process, do="rules")
        process.stdout.readline()
        send(process, do="save", path=str(target))
        yield process


def naive_save(_program, game, target):
    """Empties the file and writes into it, as an ofstream would. Like the real one, it ends with a line."""
    return running("sh", "-c", 'exec dd if="$0" of="$1" bs=8k conv=fsync 3>&1 2>&1', game, target)


def has_answered(process):
    return bool(select.select([process.stdout], [], [], 0)[0])


def await_writing(process, folder):
    """Says whether the process was seen with a file open in the folder before it answered."""
    while not has_answered(process):
        with suppress(OSError):
            if any(os.readlink(file).startswith(f"{folder}/") for file in os.scandir(f"/proc/{process.pid}/fd")):
                return True
    return False


class Trial:
    def __init__(self, program, scratch, options):
        self.program = program
        self.chance = random.Random(options.seed)
        self.target = scratch / "saves" / "game.understudy"
        self.target.parent.mkdir()
        self.games = [scratch / "first.understudy", scratch / "second.understudy"]
        for more, game in enumerate(self.games):
            game.write_text(json.dumps(random_game(self.chance, options.levels + more, options.side)))
            # In the program's own spelling, so that a save of it gives the same bytes.
            with real_save(program, game, game) as process:
                if not json.loads(process.stdout.readline())["ok"]:
                    sys.exit(f"{game} could not be saved.")

    def moments(self, save, game, aimed, kills):
        """Yields saves that have just begun or, if aimed, that have just begun to write."""
        for _ in range(kills * TRIES_PER_KILL):
            with save(self.program, game(), self.target) as process:
                if not aimed or await_writing(process, self.target.parent):
                    yield process
        sys.exit("The saves are over too soon to be caught; try more --levels.")

    def seconds_to_finish(self, save, aimed):
        times = []
        for process in self.moments(save, lambda: self.games[0], aimed, 3):
            start = time.perf_counter()
            process.stdout.readline()
            times.append(time.perf_counter() - start)
            if len(times) == 3:
                break
        return statistics.median(times)

    def verdict(self, old, new):
        if subprocess.run([self.program, "rules", self.target], capture_output=True, check=False).returncode:
            return "lost"
        return {old.read_bytes(): "old", new.read_bytes(): "new"}.get(self.target.read_bytes(), "lost")

    def run(self, save, aimed, kills):
        span = self.seconds_to_finish(save, aimed)
        old, new = self.games
        counts = Counter()
        for process in self.moments(save, lambda: new, aimed, kills):
            time.sleep(self.chance.uniform(0, span))
            process.kill()
            process.wait()
            in_time = not process.stdout.read()
            verdict = self.verdict(old, new)
            counts[verdict] += in_time or verdict == "lost"
            if verdict == "new":
                old, new = new, old
            elif verdict == "lost":
                shutil.copy(old, self.target)
            if counts.total() == kills:
                break
        return span, counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--levels", type=int, default=8)
    parser.add_argument("--side", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    lost = 0
    with TemporaryDirectory() as scratch:
        trial = Trial(options.program, Path(scratch).resolve(), options)
        print("Games of", " and ".join(f"{game.stat().st_size / 1e6:.2f} MB" for game in trial.games))
        for name, save, aimed in (
            ("Killed at any moment of a save", real_save, False),
            ("Killed once it has begun to write", real_save, True),
            ("Baseline, writing in place", naive_save, True),
        ):
            span, counts = trial.run(save, aimed, options.kills)
            tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in ("old", "new", "lost"))
            print(f"{name} ({span * 1000:.1f} ms): {tally}", flush=True)
            lost += counts["lost"] if save is real_save else 0
        print("Drafts left behind:", len(list(trial.target.parent.iterdir())) - 1)
    return int(lost > 0)


if __name__ == "__main__":
    sys.exit(main())
