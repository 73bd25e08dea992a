#!/usr/bin/env python3
"""An Understudy game as an environment with Gymnasium's `reset` and `step`, and an agent that plays it.

Usage: understudy_env.py GAME [--level N] [--program PATH]

It needs only the standard library, and speaks the protocol's `observe` and `act` (docs/protocol.md).
"""

import argparse
import json
import subprocess
from contextlib import closing, suppress
from enum import IntEnum
from itertools import combinations
from typing import Any, TypedDict

# The player's row and column in the grids.
MIDDLE = 11
Reply = dict[str, Any]


class Sight(IntEnum):
    EMPTY = 0
    OTHER = 1
    PLATFORM = 2
    SOLID = 3
    PRIZE = 4
    GOAL = 5
    DANGER = 6
    PLAYER = 7
    OUTSIDE = 8


class Observation(TypedDict):
    terrain: list[list[int]]
    movers: list[list[int]]
    corner: list[int]
    hasPlayer: bool
    onGround: bool
    mayJump: bool
    counters: dict[str, int]
    controls: dict[str, Any]
    text: str


class Refused(Exception):
    """The program refused a command, which changed nothing, or it has ended."""


class UnderstudyEnv:
    """An action is an index into `actions`: the keys to hold for the next `ticks` ticks.

    The reward is the change in the score, with `END_REWARD` more for a win and as much less for a loss.
    """

    END_REWARD = 100.0

    def __init__(
        self, game: str, level: int = 1, ticks: int = 6, max_steps: int = 2000, program: str = "understudy"
    ) -> None:
        self._level = level
        self._ticks = ticks
        self._max_steps = max_steps
        self._steps = 0
        self._score = 0
        self._process = subprocess.Popen(
            [program, "script", game], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        try:
            keys = self.send(do="observe")["observation"]["controls"]["keys"]
        except Refused:
            self.close()
            raise
        self.actions = [frozenset(held) for count in range(3) for held in combinations(keys, count)]

    def reset(
        self, *, seed: int | None = None, options: dict[str, int] | None = None
    ) -> tuple[Observation, Reply]:
        """Begins the level again or, given `options={"level": N}`, that one from now on."""
        level = (options or {}).get("level", self._level)
        self.send(do="level", number=level, seed=1 if seed is None else seed, ask=False)
        info = self.send(do="observe")
        observation: Observation = info.pop("observation")
        self._level, self._steps, self._score = level, 0, observation["counters"]["score"]
        return observation, info

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Reply]:
        """Returns the observation, the reward, terminated, truncated, and the rest of the reply."""
        info = self.send(do="act", keys=sorted(self.actions[action]), ticks=self._ticks)
        observation: Observation = info.pop("observation")
        score = observation["counters"]["score"]
        ending = {"playing": 0, "won": 1, "lost": -1}[info["outcome"]]
        reward = score - self._score + ending * self.END_REWARD
        self._steps, self._score = self._steps + 1, score
        terminated = ending != 0
        truncated = not terminated and (self._steps >= self._max_steps or "runaway" in info)
        return observation, reward, terminated, truncated, info

    def send(self, **command: object) -> Reply:
        """Sends any command of the protocol."""
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            print(json.dumps(command), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        if not line:
            raise Refused(f"the program ended with status {self._process.wait()}")
        reply: Reply = json.loads(line)
        if not reply["ok"]:
            raise Refused(reply["error"])
        return reply

    def close(self) -> None:
        with suppress(BrokenPipeError), self._process:
            pass


def run_and_jump(seen: Observation, held: frozenset[str]) -> frozenset[str]:
    """The keys for running right, and jumping walls, pits and enemies. `held` is those that are down."""
    run, jump = seen["controls"]["right"], seen["controls"]["jump"]
    terrain, movers = seen["terrain"], seen["movers"]
    ahead = slice(MIDDLE + 1, MIDDLE + 3)
    barred = bool({Sight.SOLID, Sight.DANGER} & {*terrain[MIDDLE][ahead], *movers[MIDDLE][ahead]})
    pit = not {Sight.SOLID, Sight.PLATFORM} & {row[MIDDLE + 1] for row in terrain[MIDDLE:]}
    # A jump is higher the longer its key is held, and the key must come up before the next.
    jumps = not seen["onGround"] if jump in held else seen["mayJump"] and (barred or pit)
    return frozenset(key for key in (run, jump if jumps else None) if key)


def play(env: UnderstudyEnv) -> str:
    """Plays one episode, and says how it went."""
    observation, info = env.reset()
    held: frozenset[str] = frozenset()
    total, terminated, truncated = 0.0, False, False
    while not (terminated or truncated):
        held = run_and_jump(observation, held)
        observation, reward, terminated, truncated, info = env.step(env.actions.index(held))
        total += reward
    return f"{observation['text']}{info['outcome']} after {info['tick']} ticks, with a reward of {total:g}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a level by running right and jumping.")
    parser.add_argument("game", help="a taught .understudy file")
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--program", default="understudy", help="where understudy is")
    arguments = parser.parse_args()
    try:
        with closing(UnderstudyEnv(arguments.game, arguments.level, program=arguments.program)) as env:
            print(play(env))
    except (Refused, OSError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
