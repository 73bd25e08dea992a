"""Usage: playtest_test.py PROGRAM"""

import json
import os
import signal
import subprocess
import sys
import unittest
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[3]
PROGRAM = sys.argv[1]
PLAYER_INPUT = {"press", "release", "click", "pointer", "stroke", "play"}


def rule(trigger, actions, **fields):
    return {"when": {"trigger": trigger, **fields}, "then": actions}


def key_rule(key, verb, **fields):
    return rule("press", [{"do": verb, "who": {"all": "hero"}, **fields}], key=key)


WIN = [{"do": "win", "winner": "player"}]
STEPS = [key_rule(key, "step", way=key.lower(), cells=1) for key in ("Left", "Right", "Up", "Down")]
FLAG_WINS = rule("touch", WIN, subject="hero", other="flag")
COIN_IS_TAKEN = rule("touch", [{"do": "delete", "who": "other"}], subject="hero", other="coin")
OPEN = ["#####", "#@ F#", "#####"]
WALLED_OFF = ["#######", "#@ #oF#", "#######"]


def run(*arguments, lines=""):
    return subprocess.run([PROGRAM, *map(str, arguments)], input=lines, capture_output=True, encoding="utf-8")


def replies_to(game, commands):
    done = run("script", game, lines="".join(json.dumps(command) + "\n" for command in commands))
    return [json.loads(line) for line in done.stdout.splitlines()]


class PlaytestTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(TemporaryDirectory()))

    def game(self, levels, rules, **hero):
        kinds = [{"name": "wall", "solid": True}, {"name": "coin"}, {"name": "flag"}, {"name": "hero", **hero}]
        file = {
            "format": 1,
            "kinds": kinds,
            "legend": {"#": ["wall"], "o": ["coin"], "F": ["flag"], "@": ["hero"]},
            "levels": [{"rows": rows} for rows in levels],
            "rules": [{"id": number, **each} for number, each in enumerate(rules, 1)],
        }
        path = self.folder / "game.understudy"
        path.write_text(json.dumps(file))
        return path

    def endless_game(self):
        """The first level is won at once. On the rest a win is days of play away, and cannot be ruled out."""
        clock = rule("timer", [{"do": "add", "counter": "score", "by": 1}], ticks=60)
        patience = rule("counter", WIN, counter="score", reaches=900_000_000)
        return self.game([OPEN, WALLED_OFF, WALLED_OFF], STEPS + [FLAG_WINS, clock, patience])

    def report(self, game, *options):
        done = run("playtest", game, "--json", *options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)

    def replay(self, game, proof, level=1):
        self.assertEqual(proof[0], {"do": "level", "number": level, "seed": 1, "ask": False})
        self.assertLessEqual({command["do"] for command in proof[1:]}, PLAYER_INPUT)
        replies = replies_to(game, proof)
        self.assertEqual([reply.get("error") for reply in replies], [None] * len(proof))
        return replies[-1]

    def assert_won_with(self, command, game, *options):
        (level,) = self.report(game, *options)["levels"]
        self.assertEqual(level["verdict"], "winnable")
        self.assertIn(command, [each["do"] for each in level["proof"]])
        self.assertEqual(self.replay(game, level["proof"], level["level"])["outcome"], "won")

    def test_a_proof_of_keys_replays_on_the_level_that_was_asked_for(self):
        self.assert_won_with("press", self.game([WALLED_OFF, OPEN], STEPS + [FLAG_WINS]), "--level", 2)

    def test_a_proof_of_clicks_replays(self):
        self.assert_won_with("click", self.game([["   ", "  F"]], [rule("click", WIN, subject="flag")]))

    def test_a_proof_of_the_pointer_replays(self):
        follows = rule("start", [{"do": "follow", "who": "mover", "axes": "across"}], subject="hero")
        self.assert_won_with("pointer", self.game([["@      F "]], [follows, FLAG_WINS], motion="free"))

    def test_a_proof_of_strokes_replays(self):
        draws = rule("stroke", [{"do": "lay", "kind": "wall", "ink": 40}])
        falls = rule("edge", [{"do": "lose"}], subject="hero", falls=True)
        rows = [" @     ", "", "", "", "     FF", "     FF", "     FF"]
        game = self.game([rows], [draws, falls, FLAG_WINS], motion="physical", shape="round")
        self.assert_won_with("stroke", game, "--seconds", 100)

    def test_each_untaught_event_is_just_what_its_proof_leads_to(self):
        game = self.game([["#####", "#@ o#", "#####"]], STEPS)
        report = self.report(game, "--seconds", 3)
        self.assertEqual(report["lacks"], ["This game has no goal yet: no rule wins it."])
        (level,) = report["levels"]
        self.assertNotEqual(level["verdict"], "winnable")
        self.assertEqual(level["proof"], [])
        sorts = [(event["trigger"], event["kinds"]) for event in level["untaught"]]
        self.assertIn(("blocked", ["hero", "wall"]), sorts)
        self.assertIn(("touch", ["hero", "coin"]), sorts)
        for event in level["untaught"]:
            proof = event.pop("proof")
            self.assertIn(event, self.replay(game, proof)["untaught"])

    def test_a_game_with_nothing_taught_says_what_it_lacks(self):
        done = run("playtest", ROOT / "boards/breakout.understudy", "--level", 1, "--seconds", 1)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        for words in ("Events that have no rule yet:", "has no goal yet", "has no keys yet"):
            self.assertIn(words, done.stdout)

    def test_the_table_has_a_row_for_each_level_and_then_the_findings(self):
        done = run("playtest", self.game([OPEN, WALLED_OFF], STEPS + [FLAG_WINS, COIN_IS_TAKEN]), "--seconds", 3)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r"^Level .*\n +1  winnable +\d+ of 10 .*\n +2  impossible +- ")
        for words in (
            "The bots won 1 of 2 levels.",
            "  The hero ran into the wall. (levels 1 and 2)\n",
            "  Level 2: the coin at (4, 1).\n",
            "Rules that never fired:\n  When the hero touches the coin,",
        ):
            self.assertIn(words, done.stdout)

    def test_the_agent_is_the_one_that_was_asked_for(self):
        game = self.game([["#####", "#@  #", "### #", "#F  #", "#####"]], STEPS + [FLAG_WINS])
        self.assert_won_with("press", game, "--agent", "reactive", "--threads", 1)
        (level,) = self.report(game, "--agent", "strokes", "--seconds", 0.5)["levels"]
        self.assertEqual(level["verdict"], "unknown")

    def test_a_search_that_fills_its_memory_leaves_the_level_unknown(self):
        options = ("--level", 2, "--agent", "astar", "--memory", 1, "--seconds", 100)
        (level,) = self.report(self.endless_game(), *options)["levels"]
        self.assertEqual(level["verdict"], "unknown")
        self.assertIn("memory", level["reason"])

    @unittest.skipUnless(hasattr(os, "openpty"), "needs a terminal")
    def test_a_terminal_shows_progress_and_ctrl_c_keeps_what_was_found(self):
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        command = [PROGRAM, "playtest", self.endless_game(), "--json", "--seconds", "3000", "--agent", "random"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as process:
            self.addCleanup(process.kill)
            os.close(terminal)
            shown = b""
            while b"level 2, with 1 of 3 done" not in shown:
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            report = json.loads(process.communicate()[0])
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        self.assertEqual(process.returncode, 1)
        self.assertIn(b"the playtest was interrupted", shown)
        self.assertTrue(report["cancelled"])
        verdicts = [(level["level"], level["verdict"]) for level in report["levels"]]
        self.assertEqual(verdicts, [(1, "winnable"), (2, "unknown"), (3, "unknown")])

    def test_a_bad_value_is_bad_usage_and_is_named(self):
        game = self.game([OPEN], [])
        for option, values in {
            "--level": ("0", "-1", "1.5", "two"),
            "--seconds": ("0", "nan", "inf", "5s"),
            "--agent": ("genius",),
            "--memory": ("0", "1GB"),
            "--threads": ("0", "9999"),
        }.items():
            for value in values:
                done = run("playtest", game, f"{option}={value}")
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertRegex(done.stderr, f"^{option}: .*{value}")

    def test_a_level_that_is_not_there_is_bad_input(self):
        game = self.game([OPEN], [])
        done = run("playtest", game, "--level", 2)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertEqual(done.stderr, f"understudy: {game}: there is no level 2; the game has 1\n")

    def test_the_benchmark_counts_replayed_wins_and_fails_on_an_impossible_level(self):
        game = self.game([OPEN, WALLED_OFF], STEPS + [FLAG_WINS])
        command = [sys.executable, "-B", ROOT / "tests/bench/playtest_tables.py", PROGRAM, game, "--seconds", "3"]
        done = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"\| game \| 3 \| 1 of 2 \| [\d.]+ \| 1 \| 2 \|")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
