// A friend plays a shared page with real keys, a real mouse, and fingers on a phone.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {after, test} from "node:test";
import {pathToFileURL} from "node:url";
import {exported, launch, linesIn, mustRun, phone, starterLines, taught, Visitor} from "./support.js";

const browser = await launch();
after(() => browser.close());

const pages = new Map();
function pageOf(name) {
    if (!pages.has(name)) pages.set(name, exported(taught(name)));
    return pages.get(name);
}

function firstLevelOf(name) {
    const lines = starterLines(`${name}.win`).slice(1);
    const next = lines.findIndex((line) => line.do === "level");
    return next < 0 ? lines : lines.slice(0, next);
}

function desktopHash(name, lines) {
    return linesIn(mustRun(["script", pageOf(name)], {lines: [...lines, {do: "state"}]})).at(-1).hash;
}

function keyboardOf({page}) {
    const placeOf = (key) => ({Space: "Space"})[key] ?? (key.length === 1 ? `Key${key}` : `Arrow${key}`);
    return {
        press: ({key}) => page.keyboard.down(placeOf(key)),
        release: ({key}) => page.keyboard.up(placeOf(key)),
    };
}

function fingersOf(visitor) {
    const keys = [];
    const down = new Map();
    const fingerFor = (key) => (keys.includes(key) ? keys.indexOf(key) : keys.push(key) - 1);
    return {
        press: async ({key}) =>
            visitor.touch(down.set(fingerFor(key), await visitor.middleOf(`[data-key=${key}]`))),
        release: ({key}) => down.delete(fingerFor(key)) && visitor.touch(down),
        click: async ({at: [x, y]}) => visitor.tap(await visitor.pointOf([x + 0.5, y + 0.5])),
        stroke: async ({path: spots}) => {
            for (const spot of spots) await visitor.touch([[9, await visitor.pointOf(spot)]]);
            await visitor.touch([]);
        },
    };
}

async function perform(visitor, hands, lines) {
    for (const line of lines) await (line.do === "play" ? visitor.wait(line.ticks) : hands[line.do](line));
}

for (const name of ["sokoban", "frogger"])
    test(`${name} is won with the keyboard, just as on the desktop`, async (t) => {
        const visitor = await Visitor.open(t, browser, pageOf(name));
        await visitor.goTo(1);
        await perform(visitor, keyboardOf(visitor), firstLevelOf(name));
        const {outcome, hash} = await visitor.state();
        assert.deepEqual([outcome, hash], ["won", desktopHash(name, firstLevelOf(name))]);
        await visitor.look(`${name}-won`);
    });

for (const name of ["sokoban", "moles", "platformer", "racer"])
    test(`${name} is won with fingers on a phone`, async (t) => {
        const visitor = await Visitor.open(t, browser, pageOf(name), phone);
        await visitor.look(`phone-${name}-title`);
        await visitor.tap(await visitor.middleOf("#proceed"));
        await visitor.wait(1);
        assert.equal((await visitor.state()).screen, "ready");
        await visitor.look(`phone-${name}-ready`);
        await visitor.goTo(1);
        await perform(visitor, fingersOf(visitor), firstLevelOf(name));
        assert.equal((await visitor.state()).outcome, "won");
        await visitor.look(`phone-${name}-won`);
    });

test("there are buttons for just the keys that a game uses, and all fits a screen held either way", async (t) => {
    const wanted = {
        platformer: ["Left", "Right", "Space"],
        pong: ["Down", "S", "Up", "W"],
        moles: [],
        asteroids: ["Left", "Right", "Space", "Up"],
        pacman: ["Down", "Left", "Right", "Up"],
    };
    for (const [name, keys] of Object.entries(wanted)) {
        const visitor = await Visitor.open(t, browser, pageOf(name), phone);
        await visitor.goTo(1);
        for (const [width, height] of [
            [320, 520],
            [750, 340],
        ]) {
            await visitor.page.setViewportSize({width, height});
            await visitor.wait(2);
            const shown = await visitor.page
                .locator("[data-key]:visible")
                .evaluateAll((all) => all.map((button) => button.dataset.key));
            assert.deepEqual(shown.sort(), keys);
            for (const part of await visitor.page.locator("button:visible, #board").all()) {
                const box = await part.boundingBox();
                assert.ok(
                    box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
                    name,
                );
                assert.ok(Math.min(box.width, box.height) >= 40);
            }
            assert.ok(await visitor.seesWholeBoard(), name);
            await visitor.look(`phone-${name}-${width}`);
        }
    }
    const {page} = await Visitor.open(t, browser, pageOf("pong"));
    assert.equal(await page.locator("[data-key]:visible").count(), 0);
});

test("a thumb slides from one button to the next", async (t) => {
    const visitor = await Visitor.open(t, browser, pageOf("invaders"), phone);
    await visitor.goTo(1);
    for (const key of ["Left", "Right"]) {
        await visitor.touch([[0, await visitor.middleOf(`[data-key=${key}]`)]]);
        await visitor.page.locator(`[data-key=${key}].down`).waitFor({state: "attached"});
        await visitor.wait(20);
    }
    const [left, right, play] = [{key: "Left"}, {key: "Right"}, {do: "play", ticks: 20}];
    const lines = [{do: "press", ...left}, play, {do: "release", ...left}, {do: "press", ...right}, play];
    assert.equal((await visitor.state()).hash, desktopHash("invaders", lines));
});

test("a level's card keeps clear of the player", async (t) => {
    for (const [name, kind] of [
        ["smooth-breakout", "paddle"],
        ["platformer", "fox"],
        ["racer", "parked car"],
    ]) {
        const {objects} = linesIn(mustRun(["script", pageOf(name)], {lines: [{do: "state"}]}))[0];
        const player = objects.find((object) => object.kind === kind);
        const visitor = await Visitor.open(t, browser, pageOf(name));
        await visitor.page.keyboard.press("Enter");
        await visitor.wait(1);
        const [, y] = await visitor.pointOf([player.x, player.y + 0.5]);
        const card = await visitor.page.locator("#placard").boundingBox();
        assert.ok(y < card.y || y > card.y + card.height, name);
    }
});

test("the paddle follows the mouse", async (t) => {
    const visitor = await Visitor.open(t, browser, pageOf("smooth-breakout"));
    await visitor.goTo(1);
    await visitor.page.mouse.move(...(await visitor.pointOf([3.5, 9])));
    await visitor.wait(30);
    const lines = [
        {do: "pointer", at: [3.5, 9]},
        {do: "play", ticks: 30},
    ];
    assert.equal((await visitor.state()).hash, desktopHash("smooth-breakout", lines));
});

test("the pace is the same on any display", async (t) => {
    const visitor = await Visitor.open(t, browser, pageOf("life"));
    for (const framesPerSecond of [24, 60, 144, 240]) {
        await visitor.goTo(1);
        await visitor.wait(2 * framesPerSecond, 1001 / framesPerSecond);
        assert.equal((await visitor.state()).tick, 120);
    }
});

test("it plays by the browser's own clock, from the title screen", async (t) => {
    const {page} = await Visitor.open(t, browser, pageOf("pacman"), {realTime: true});
    await page.keyboard.press("Enter");
    await page.getByText("Your keys").waitFor();
    await page.keyboard.press("ArrowLeft");
    await page.waitForFunction(() => window.understudy.send().counters.score > 0);
});

test("hidden, it pauses, lets go of the keys, and asks for no more frames", async (t) => {
    const visitor = await Visitor.open(t, browser, pageOf("invaders"));
    await visitor.goTo(1);
    await visitor.page.keyboard.down("ArrowLeft");
    await visitor.wait(5);
    await visitor.page.evaluate(() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.equal(await visitor.wait(100), false);
    assert.equal(await visitor.text("headline"), "Paused");
    await visitor.page.keyboard.press("Space");
    await visitor.wait(1 + 30);
    const lines = [
        {do: "press", key: "Left"},
        {do: "play", ticks: 5},
        {do: "release", key: "Left"},
        {do: "play", ticks: 30},
    ];
    assert.equal((await visitor.state()).hash, desktopHash("invaders", lines));
});

test("the best score is there at the next visit", async (t) => {
    const visitor = await Visitor.open(t, browser, pageOf("breakout"));
    assert.equal(await visitor.page.locator("#best").isVisible(), false);
    const {counters} = await visitor.send(...starterLines("breakout.win"));
    await visitor.wait(60);
    assert.deepEqual([await visitor.text("headline"), await visitor.text("best")], ["You win!", "New best!"]);
    await visitor.look("breakout-ending");
    await visitor.load();
    assert.equal(await visitor.text("best"), `Best score: ${counters.score}`);
});

test("what is drawn bit by bit ends up as what is drawn afresh", async (t) => {
    for (const name of ["boulders", "platformer"]) {
        const visitor = await Visitor.open(t, browser, pageOf(name));
        const picture = () => visitor.page.evaluate(() => document.getElementById("board").toDataURL());
        await visitor.goTo(1);
        const first = await picture();
        await perform(visitor, keyboardOf(visitor), firstLevelOf(name).slice(0, 14));
        await visitor.page.keyboard.press("Escape");
        await visitor.wait(60);
        const patched = await picture();
        for (const height of [300, 640]) {
            await visitor.page.setViewportSize({width: 960, height});
            await visitor.send({do: "pause"});
            await visitor.wait(1);
        }
        assert.ok(patched !== first && patched === (await picture()), name);
    }
});

test("the game's own sounds and the built-in ones are heard, unless it is muted", async (t) => {
    // Half a second of silence, at 8,000 samples a second.
    const header =
        "RIFF\xc4\x0f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\xa0\x0f\0\0";
    const wav = Buffer.concat([Buffer.from(header, "latin1"), Buffer.alloc(4000, 128)]).toString("base64");
    const own = starterLines("breakout.lesson").find((line) => line.do === "sound").name;
    const visitor = await Visitor.open(
        t,
        browser,
        exported(taught("breakout", (game) => (game.sounds = {[own]: wav}))),
    );
    await visitor.page.evaluate(() => {
        window.heard = [];
        AudioBufferSourceNode.prototype.stop = () => {};
        AudioBufferSourceNode.prototype.start = function () {
            window.heard.push(
                this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.05)
                    ? "effect"
                    : this.buffer.duration,
            );
        };
    });
    const playAndHear = async () => {
        await visitor.send(...starterLines("breakout.win"));
        await visitor.wait(1);
    };
    await visitor.page.mouse.click(...(await visitor.middleOf("#mute")));
    await playAndHear();
    await visitor.page.mouse.click(...(await visitor.middleOf("#mute")));
    assert.deepEqual(await visitor.page.evaluate(() => window.heard), []);
    await playAndHear();
    await visitor.page.waitForFunction(
        () => window.heard.includes("effect") && window.heard.includes(0.5),
        null,
        {polling: 10},
    );
});

test("it plays in a sandboxed frame with no storage, as on a games site", async () => {
    const outer = path.join(path.dirname(pageOf("pacman")), "site.html");
    fs.writeFileSync(
        outer,
        '<iframe src="pacman.html" width="640" height="480" sandbox="allow-scripts"></iframe><div style="height: 300vh">',
    );
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(pathToFileURL(outer).href);
    await page.frameLocator("iframe").locator("#proceed").click();
    for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
    await page.frames()[1].waitForFunction(() => window.understudy.send().tick > 30);
    assert.deepEqual([errors, await page.evaluate(() => scrollY)], [[], 0]);
    await page.close();
});
