// Every starter, in the browser and on the desktop.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {after, test} from "node:test";
import {folder, launch, linesIn, mustRun, starterLines, starters, taught, Visitor} from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Level by level. */
function recordingsOf(name) {
    if (name === "life")
        return [
            [
                {do: "level", number: 1},
                {do: "play", ticks: 600},
            ],
        ];
    const recordings = [];
    for (const line of starterLines(`${name}.win`)) {
        if (line.do === "level") recordings.push([]);
        recordings.at(-1).push(line);
    }
    return recordings;
}

/** Keys, clicks and the pointer at random, with other luck than a recording has. */
function fumbling(seed) {
    let state = seed;
    const below = (count) => (state = (state * 48271) % 2147483647) % count;
    const keys = ["Left", "Right", "Up", "Down", "Space", "W", "S", "Z", "X"];
    const down = new Set();
    const lines = [{do: "level", number: 1, seed, ask: false}];
    while (lines.length < 300) {
        const key = keys[below(keys.length)];
        const at = [below(8), below(5)];
        if (!down.delete(key)) down.add(key);
        lines.push({do: down.has(key) ? "press" : "release", key});
        lines.push({do: below(2) ? "click" : "pointer", at}, {do: "play", ticks: 1 + below(20)});
    }
    return lines;
}

for (const name of starters)
    test(`${name} plays as on the desktop, and its page opens as the same game`, async (t) => {
        const game = taught(name);
        const page = game.replace(/understudy$/, "html");
        assert.doesNotMatch(mustRun(["export", game, "-o", page]), /untaught event/);
        const hasBodies = JSON.parse(fs.readFileSync(game, "utf8")).kinds.some(
            (kind) => kind.motion === "physical",
        );
        const recordings = recordingsOf(name);
        const again = path.join(folder, "again.understudy");
        const seeds = hasBodies ? 0 : Number(process.env.UNDERSTUDY_CASES ?? 2);
        const plays = [...recordings, ...Array.from({length: seeds}, (_, index) => fumbling(index + 2))];
        const lines = [
            ...plays.flatMap((recording) => [...recording, {do: "state"}]),
            {do: "save", path: again},
        ];
        const desktop = linesIn(mustRun(["script", page], {lines})).filter((reply) => reply.hash);
        assert.equal(fs.readFileSync(again, "utf8"), fs.readFileSync(game, "utf8"));
        assert.ok(fs.statSync(page).size < 1_000_000, "The page is under 1 MB.");

        const visitor = await Visitor.open(t, browser, page);
        await visitor.look(`${name}-title`);
        await visitor.send(...recordings[0].slice(0, recordings[0].length / 2));
        await visitor.wait(2);
        assert.ok(await visitor.seesWholeBoard());
        await visitor.look(`${name}-playing`);
        for (const [index, recording] of plays.entries()) {
            const {outcome, tick, counters, hash} = await visitor.send(...recording);
            await visitor.wait(1, 0);
            if (index < recordings.length)
                assert.equal(outcome, name === "life" ? "playing" : "won", `Level ${index + 1}`);
            // Box2D's floats may round differently here, so a game with bodies need only be won.
            if (!hasBodies)
                assert.deepEqual(
                    [tick, counters, hash],
                    [desktop[index].tick, desktop[index].counters, desktop[index].hash],
                );
        }
    });
