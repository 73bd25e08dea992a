"""Usage: generate_test.py PROGRAM"""

import json
import os
import signal
import subprocess
import sys
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

BOARDS = Path(__file__).resolve().parents[3] / "boards"
PROGRAM = sys.argv[1]
NO_DISPLAY = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}


def run(*arguments, lines=""):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", env=NO_DISPLAY)


def levels_in(path):
    return [level["rows"] for level in json.loads(path.read_text())["levels"]]


class GenerateTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(TemporaryDirectory()))
        self.game = self.folder / "sokoban.understudy"
        self.out = self.folder / "out.understudy"
        save = json.dumps({"do": "save", "path": str(self.game)})
        run("script", BOARDS / "sokoban.understudy", lines=(BOARDS / "sokoban.lesson").read_text() + save + "\n")

    def generate(self, *options):
        return run("generate", self.game, "-o", self.out, *options)

    def test_levels_are_added_that_a_playtest_wins(self):
        before = self.game.read_bytes()
        sheet = self.folder / "sheet.png"
        done = self.generate("--count", 3, "--sheet", sheet)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertIn("Added 3 levels; the game now has 6 levels.", done.stdout)
        self.assertEqual(self.game.read_bytes(), before)
        self.assertEqual(levels_in(self.out)[:3], levels_in(self.game))
        report = json.loads(run("playtest", self.out, "--json", "--level", 6, "--seconds", 60).stdout)
        self.assertEqual(report["levels"][0]["verdict"], "winnable")
        self.assertTrue(sheet.read_bytes().startswith(b"\x89PNG"))

    def test_a_seed_decides_and_the_threads_do_not(self):
        def made(seed, threads):
            self.generate("--count", 2, "--seed", seed, "--threads", threads)
            return self.out.read_bytes()

        self.assertEqual(made(5, 1), made(5, 3))
        self.assertNotEqual(made(5, 1), made(-6, 1))

    def test_a_base_keeps_its_locked_cells(self):
        self.assertEqual(self.generate("--count", 1, "--base", 3, "--lock", "1,1,4,3").returncode, 0)
        levels = levels_in(self.out)
        self.assertEqual([row[:4] for row in levels[3][:3]], [row[:4] for row in levels[2][:3]])

    def test_an_interruption_delivers_what_is_proved(self):
        command = [PROGRAM, "generate", self.game, "--count", "5000", "-o", self.out]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
            assert process.stdout
            self.assertIn("Level 4:", process.stdout.readline())
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate()
        self.assertEqual(process.returncode, 1)
        self.assertIn(f"made {len(levels_in(self.out)) - 3} of 5000 levels. It was interrupted.", errors)

    def test_with_no_time_nothing_is_written(self):
        done = self.generate("--count", 1, "--size", "100x100", "--seconds", 0.001)
        self.assertEqual(done.returncode, 1)
        self.assertIn("made 0 of 1 level, and wrote nothing. The time ran out.", done.stderr)
        self.assertFalse(self.out.exists())

    def test_a_model_is_kept_beside_the_game_and_refused_once_damaged(self):
        model = self.folder / "sokoban.understudy-model"
        options = ["--count", 1, "--method", "gan", "--rounds", 0]
        self.assertEqual(self.generate(*options).returncode, 0)
        whole = model.read_bytes()
        model.write_bytes(whole[:-9])
        done = self.generate(*options)
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"{model}: the model is damaged; --retrain trains a new one", done.stderr)
        self.assertEqual(self.generate(*options, "--retrain").returncode, 0)
        self.assertEqual(model.read_bytes(), whole)

    def test_bad_input_is_named(self):
        done = run("generate", BOARDS / "sokoban.understudy", "--count", 1, "-o", self.out)
        self.assertEqual(done.returncode, 1)
        self.assertIn("sokoban.understudy: This game has no goal yet. Play it and show a way to win", done.stderr)
        for options, status, words in [
            (["--count", 0], 2, "from 1 to 20000"),
            (["--count", 1, "--size", "2x9"], 2, "from 3 to 256"),
            (["--count", 1, "--method", "gan", "--base", 1], 2, "--base is for --method evolve"),
            (["--count", 1, "--base", 4], 1, "there is no level 4"),
            (["--count", 1, "--base", 1, "--lock", "9,1,2,2"], 1, "reaches off level 1"),
            (["--count", 1, "--sheet", self.folder / "no" / "sheet.png"], 1, "there is no such folder"),
        ]:
            done = self.generate(*options)
            self.assertEqual(done.returncode, status, options)
            self.assertIn(words, done.stderr)
        self.assertFalse(self.out.exists())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
