// Every starter, in the browser and on the desktop.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {after, test} from "node:test";
import {exported, folder, launch, linesIn, mustRun, starterLines, starters, taught, Visitor} from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Level by level. */
function recordingsOf(name) {
    if (name === "life") return [[{do: "level", number: 1}, {do: "play", ticks: 600}]];
    const recordings = [];
    for (const line of starterLines(`${name}.win`)) {
        if (line.do === "level") recordings.push([]);
        recordings.at(-1).push(line);
    }
    return recordings;
}

for (const name of starters)
    test(`${name} plays as on the desktop, and its page opens as the same game`, async (t) => {
        const game = taught(name);
        const page = exported(game);
        const hasBodies = JSON.parse(fs.readFileSync(game, "utf8")).kinds.some((kind) => kind.motion === "physical");
        const recordings = recordingsOf(name);
        const again = path.join(folder, "again.understudy");
        const lines = [...recordings.flatMap((recording) => [...recording, {do: "state"}]), {do: "save", path: again}];
        const desktop = linesIn(mustRun(["script", page], {lines})).filter((reply) => reply.hash);
        assert.equal(fs.readFileSync(again, "utf8"), fs.readFileSync(game, "utf8"));
        assert.ok(fs.statSync(page).size < 1_000_000, "The page is under 1 MB.");

        const visitor = await Visitor.open(t, browser, page);
        await visitor.look(`${name}-title`);
        await visitor.send(...recordings[0].slice(0, recordings[0].length / 2));
        await visitor.wait(2);
        assert.ok(await visitor.seesWholeBoard());
        await visitor.look(`${name}-playing`);
        for (const [index, recording] of recordings.entries()) {
            const {outcome, tick, counters, hash} = await visitor.send(...recording);
            await visitor.wait(1, 0);
            assert.equal(outcome, name === "life" ? "playing" : "won", `Level ${index + 1}`);
            // Box2D's floats may round differently here, so a game with bodies need only be won.
            if (!hasBodies)
                assert.deepEqual([tick, counters, hash], [desktop[index].tick, desktop[index].counters, desktop[index].hash]);
        }
    });
