// Makes pages with the real program, and opens them from file:// in the system's Chromium.
import assert from "node:assert/strict";
import {execFileSync, spawnSync} from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {fileURLToPath, pathToFileURL} from "node:url";
import {chromium} from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const boards = path.join(root, "boards");
export const program = process.env.UNDERSTUDY_PROGRAM ?? path.join(root, "build/release/understudy");
export const starters = fs
    .readdirSync(boards)
    .filter((file) => file.endsWith(".lesson"))
    .map((file) => path.parse(file).name);
export const phone = {
    viewport: {width: 390, height: 750},
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
};

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "understudy-"));
process.on("exit", () => fs.rmSync(folder, {recursive: true}));

export function run(args, {lines = [], env = {}} = {}) {
    const input = lines.map((line) => JSON.stringify(line)).join("\n");
    const noDisplay = {...process.env, DISPLAY: "", WAYLAND_DISPLAY: "", QT_QPA_PLATFORM: ""};
    return spawnSync(program, args, {
        input,
        encoding: "utf8",
        env: {...noDisplay, ...env},
        maxBuffer: 2 ** 28,
    });
}

export function mustRun(args, options) {
    const done = run(args, options);
    assert.deepEqual([done.status, done.stderr], [0, ""]);
    return done.stdout;
}

export function linesIn(text) {
    return text
        .split("\n")
        .filter((line) => line.trim())
        .map((line) => JSON.parse(line));
}

export function starterLines(file) {
    return linesIn(fs.readFileSync(path.join(boards, file), "utf8"));
}

/** The path of a game that has been taught. `change` may alter its JSON. */
export function taught(name, change) {
    const game = path.join(fs.mkdtempSync(path.join(folder, "game-")), `${name}.understudy`);
    const lines = [...starterLines(`${name}.lesson`), {do: "save", path: game}];
    mustRun(["script", path.join(boards, `${name}.understudy`)], {lines});
    if (change) {
        const json = JSON.parse(fs.readFileSync(game, "utf8"));
        change(json);
        fs.writeFileSync(game, JSON.stringify(json));
    }
    return game;
}

export function exported(game) {
    const page = game.replace(/understudy$/, "html");
    mustRun(["export", game, "-o", page]);
    return page;
}

export function launch() {
    const executablePath =
        process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], {encoding: "utf8"}).trim();
    return chromium.launch({executablePath, args: ["--disable-gpu"]});
}

/** Runs in the page: frames come only when `passFrames` says so. */
function holdClock() {
    let now = 0;
    let waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.passFrames = (frames, milliseconds) => {
        for (let frame = 0; frame < frames; ++frame) {
            now += milliseconds;
            const due = waiting;
            waiting = [];
            for (const callback of due) callback(now);
        }
        return waiting.length > 0;
    };
}

/** Someone with a page open. Unless `realTime` is set, time passes only when they wait. */
export class Visitor {
    /** When the test ends, it fails if the page asked for anything or complained of anything. */
    static async open(test, browser, file, {realTime = false, ...device} = {}) {
        const context = await browser.newContext({viewport: {width: 960, height: 640}, ...device});
        const page = await context.newPage();
        const url = pathToFileURL(file).href;
        const faults = [];
        page.on("request", (request) => request.url() !== url && faults.push(`request: ${request.url()}`));
        page.on("console", (message) => faults.push(`console: ${message.text()}`));
        page.on("pageerror", (error) => faults.push(`error: ${error.message}`));
        test.after(async () => {
            await context.close();
            assert.deepEqual(faults, []);
        });
        if (!realTime) await page.addInitScript(holdClock);
        const visitor = new Visitor(page);
        await visitor.load(url);
        return visitor;
    }

    constructor(page) {
        this.page = page;
    }

    async load(url = this.page.url()) {
        await this.page.goto(url);
        await this.page.waitForFunction(() => "understudy" in window, null, {polling: 5});
    }

    send(...commands) {
        return this.page.evaluate((all) => window.understudy.send(...all), commands);
    }

    state() {
        return this.send();
    }

    /** Says whether the page wants more frames. */
    wait(frames, milliseconds = 16.667) {
        return this.page.evaluate((both) => window.passFrames(...both), [frames, milliseconds]);
    }

    /** At the start of a level, in play, with the luck that recordings have. */
    async goTo(number) {
        await this.send({do: "level", number});
        await this.wait(1, 0);
    }

    pointOf(spot) {
        return this.page.evaluate((cells) => window.understudy.pointOf(cells), spot);
    }

    async middleOf(selector) {
        const {x, y, width, height} = await this.page.locator(selector).boundingBox();
        return [x + width / 2, y + height / 2];
    }

    /** From now on just these fingers are down. `fingers` maps each one's number to its point. */
    async touch(fingers) {
        this.screen ??= await this.page.context().newCDPSession(this.page);
        const before = this.fingers ?? new Map();
        this.fingers = new Map(fingers);
        const send = (type, entries) =>
            this.screen.send("Input.dispatchTouchEvent", {
                type,
                touchPoints: entries.map(([id, [x, y]]) => ({id, x, y})),
            });
        const lifted = [...before].filter(([id]) => !this.fingers.has(id));
        const isLanding = [...this.fingers.keys()].some((id) => !before.has(id));
        if (lifted.length > 0) await send("touchEnd", lifted);
        else await send(isLanding ? "touchStart" : "touchMove", [...this.fingers]);
    }

    async tap(point) {
        await this.touch([[0, point]]);
        await this.touch([]);
    }

    /** Whether what is painted is in the middle of the canvas, and fills it one way or the other. */
    seesWholeBoard() {
        return this.page.evaluate(() => {
            const canvas = document.getElementById("board");
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
                willReadFrequently: true,
            });
            copy.drawImage(canvas, 0, 0);
            const lines = [
                [0, canvas.height >> 1, canvas.width, 1],
                [canvas.width >> 1, 0, 1, canvas.height],
            ];
            const margins = lines.map((line) => {
                const painted = [
                    ...copy.getImageData(...line).data.filter((_, index) => index % 4 === 3),
                ].map(Boolean);
                return [painted.indexOf(true), painted.reverse().indexOf(true), painted.length];
            });
            return (
                margins.every(([before, after]) => before >= 0 && Math.abs(before - after) <= 2) &&
                margins.some(([before, , length]) => before < length / 16)
            );
        });
    }

    text(id) {
        return this.page.locator(`#${id}`).innerText();
    }

    /** Keeps a screenshot, if `UNDERSTUDY_SHOTS` names a folder for them. */
    async look(name) {
        const shots = process.env.UNDERSTUDY_SHOTS;
        if (shots) await this.page.screenshot({path: path.join(shots, `${name}.png`)});
    }
}
