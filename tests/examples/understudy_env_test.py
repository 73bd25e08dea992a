"""Usage: understudy_env_test.py PROGRAM"""

import json
import subprocess
import sys
import unittest
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "examples"))

from understudy_env import MIDDLE, Refused, Sight, UnderstudyEnv  # noqa: E402

PROGRAM = sys.argv[1]
SKY = [""] * 7
HURDLES = SKY + ["                           F", "", "", " @ o     X", "#" * 17 + "  " + "#" * 11]
BRINK = SKY + [" @", "###" + " " * 20 + "#"]


def setUpModule():
    """Teaches the Platformer, and gives it two plain levels: 4 and 5."""
    global GAME
    folder = TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    GAME = str(Path(folder.name, "game.understudy"))
    more = [{"do": "add-level", "rows": rows} for rows in (HURDLES, BRINK)] + [{"do": "save", "path": GAME}]
    lesson = (ROOT / "boards/platformer.lesson").read_text() + "\n".join(map(json.dumps, more))
    board = ROOT / "boards/platformer.understudy"
    subprocess.run([PROGRAM, "script", board], input=lesson, text=True, stdout=subprocess.DEVNULL, check=True)


class EnvTest(unittest.TestCase):
    def env(self, **options):
        return self.enterContext(closing(UnderstudyEnv(GAME, program=PROGRAM, **options)))

    def run_right(self, env):
        """The rewards of an episode, and its last step."""
        env.reset()
        rewards = []
        while True:
            _, reward, terminated, truncated, info = env.step(env.actions.index({"Right"}))
            rewards.append(reward)
            if terminated or truncated:
                return rewards, (terminated, truncated, info["outcome"])

    def example(self, *arguments):
        command = [sys.executable, "-B", ROOT / "examples/understudy_env.py", "--program", PROGRAM]
        return subprocess.run([*command, *arguments], capture_output=True, text=True)

    def test_reset_shows_the_player_in_the_middle_and_always_the_same(self):
        env = self.env(level=4)
        first, info = env.reset(seed=3)
        self.assertEqual(info["tick"], 0)
        self.assertEqual(first["movers"][MIDDLE][MIDDLE], Sight.PLAYER)
        self.assertEqual(first["terrain"][MIDDLE][MIDDLE + 2], Sight.PRIZE)
        self.assertEqual(first["terrain"][MIDDLE + 1][MIDDLE], Sight.SOLID)
        self.assertNotEqual(env.step(env.actions.index({"Right", "Space"}))[0], first)
        self.assertEqual(env.reset(seed=3)[0], first)

    def test_a_coin_is_rewarded_and_a_long_episode_is_truncated(self):
        rewards, end = self.run_right(self.env(level=4, max_steps=20))
        self.assertEqual((len(rewards), sum(rewards)), (20, 10))
        self.assertEqual(end, (False, True, "playing"))

    def test_losing_terminates(self):
        rewards, end = self.run_right(self.env(level=5))
        self.assertEqual(rewards[-1], -UnderstudyEnv.END_REWARD)
        self.assertEqual(end, (True, False, "lost"))

    def test_nonsense_is_refused_and_play_goes_on(self):
        env = self.env()
        with self.assertRaises(Refused):
            env.reset(options={"level": 99})
        env.reset()
        with self.assertRaisesRegex(Refused, "Escape"):
            env.send(do="act", keys=["Right", "Escape"])
        self.assertEqual(env.step(0)[4]["tick"], 6)

    def test_the_example_jumps_a_wall_and_a_pit_and_wins(self):
        done = self.example(GAME, "--level", "4")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stdout, r"\nwon after \d+ ticks, with a reward of 110\n$")

    def test_the_example_says_when_the_game_does_not_open(self):
        done = self.example(GAME + ".missing")
        self.assertEqual(done.returncode, 1)
        self.assertTrue(done.stderr.endswith("the program ended with status 1\n"), done.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
