"""Kills the real program while it saves, and counts the games that survive. Linux only.

Two large games are saved in turn over one file. After each kill the file must open, and be one of the two,
byte for byte. A kill counts only if it came after the save was asked for and before it was answered.
"""

import argparse
import json
import os
import random
import resource
import select
import shutil
import signal
import statistics
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

TRIES_PER_KILL = 50
VERDICTS = ("old", "new", "lost")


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
def running(command, byte_limit):
    """With a limit, the kernel kills the process once it has written that many bytes to a file."""

    def limit():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if byte_limit is not None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (byte_limit, byte_limit))

    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0, preexec_fn=limit) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def real_save(program, game, target, byte_limit=None):
    with running([program, "script", game], byte_limit) as process:
        send(process, do="rules")
        process.stdout.readline()
        send(process, do="save", path=str(target))
        yield process


def naive_save(game, target, byte_limit):
    """Empties the file and writes into it, as an ofstream would."""
    return running(["dd", f"if={game}", f"of={target}", "bs=8k", "status=none"], byte_limit)


def await_writing(process, folder):
    """Says whether the process was seen with a file open in the folder before it answered."""
    while not select.select([process.stdout], [], [], 0)[0]:
        with suppress(OSError), os.scandir(f"/proc/{process.pid}/fd") as files:
            if any(os.readlink(file).startswith(f"{folder}/") for file in files):
                return True
    return False


class Trial:
    def __init__(self, program, scratch, options):
        self.program = program
        self.save = partial(real_save, program)
        self.chance = random.Random(options.seed)
        self.target = scratch / "saves" / "game.understudy"
        self.target.parent.mkdir()
        self.old, self.new = scratch / "first.understudy", scratch / "second.understudy"
        for more, game in enumerate((self.old, self.new)):
            game.write_text(json.dumps(random_game(self.chance, options.levels + more, options.side)))
            # In the program's own spelling, so that a save of it gives the same bytes.
            with self.save(game, game) as process:
                if not json.loads(process.stdout.readline())["ok"]:
                    sys.exit(f"{game} could not be saved.")
        shutil.copy(self.old, self.target)

    def judge(self):
        """Says which game the file holds, and makes ready for the next save."""
        opens = subprocess.run([self.program, "rules", self.target], capture_output=True, check=False).returncode == 0
        if opens and self.target.read_bytes() == self.old.read_bytes():
            return "old"
        if opens and self.target.read_bytes() == self.new.read_bytes():
            self.old, self.new = self.new, self.old
            return "new"
        shutil.copy(self.old, self.target)
        return "lost"

    # Each of these three makes one save, and says whether it was caught before its end.

    def time_save(self, aimed, times):
        with self.save(self.new, self.target) as process:
            caught = not aimed or await_writing(process, self.target.parent)
            start = time.perf_counter()
            process.stdout.readline()
            if caught:
                times.append(time.perf_counter() - start)
            return caught

    def kill_in_time(self, aimed, seconds):
        with self.save(self.new, self.target) as process:
            if aimed:
                await_writing(process, self.target.parent)
            time.sleep(self.chance.uniform(0, seconds))
            process.kill()
            return not process.stdout.read()

    def kill_at_byte(self, save):
        with save(self.new, self.target, self.chance.randrange(self.new.stat().st_size)) as process:
            process.stdin.close()
            return process.wait() == -signal.SIGXFSZ

    def verdicts(self, attempt, count):
        """Of the first `count` saves that are caught. A game that is lost counts in any case."""
        tries = ((attempt(), self.judge()) for _ in range(count * TRIES_PER_KILL))
        found = Counter(islice((verdict for caught, verdict in tries if caught or verdict == "lost"), count))
        if found.total() < count:
            sys.exit("The saves are over too soon to be caught; try more --levels.")
        return found

    def timed_killer(self, aimed):
        times = []
        self.verdicts(partial(self.time_save, aimed, times), 3)
        return partial(self.kill_in_time, aimed, statistics.median(times))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--levels", type=int, default=8)
    parser.add_argument("--side", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--busy", action="store_true", help="leave out the kills that need a core to spare")
    options = parser.parse_args()

    with TemporaryDirectory() as scratch:
        trial = Trial(options.program, Path(scratch).resolve(), options)
        print(f"Games of {trial.old.stat().st_size / 1e6:.2f} and {trial.new.stat().st_size / 1e6:.2f} MB")

        def losses(name, attempt):
            found = trial.verdicts(attempt, options.kills)
            print(f"{name}:", ", ".join(f"{found[verdict]} {verdict}" for verdict in VERDICTS), flush=True)
            return found["lost"]

        lost = losses("At a random moment of a save", trial.timed_killer(aimed=False))
        if not options.busy:
            lost += losses("At a random moment once it has begun to write", trial.timed_killer(aimed=True))
        lost += losses("At a random byte", partial(trial.kill_at_byte, trial.save))
        print("Drafts left behind:", len(list(trial.target.parent.iterdir())) - 1)
        if not losses("Baseline, writing in place, at a random byte", partial(trial.kill_at_byte, naive_save)):
            sys.exit("The baseline lost nothing, so this proves nothing.")
    return int(lost > 0)


if __name__ == "__main__":
    sys.exit(main())
