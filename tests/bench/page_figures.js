// Usage: node tests/bench/page_figures.js
// Prints how large shared pages are, how soon Pacman's plays, and what a frame costs.
import fs from "node:fs";
import path from "node:path";
import {pathToFileURL} from "node:url";
import {exported, folder, launch, phone, starters, taught} from "../web/support.js";

const tries = 15;
const browser = await launch();

/** Runs in the page: starts the game as soon as it can be, and gives the time of its first tick. */
function playAtOnce() {
    window.began = new Promise((resolve) => {
        const look = () => {
            const state = window.understudy?.send({do: "proceed"});
            const isBare = document.title === "bare";
            if (isBare || state?.tick > 0) resolve(performance.now());
            else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    });
}

/** In a browser context of its own, so nothing is cached. */
async function inNewPage(slowdown, device, use) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {rate: slowdown});
    await page.addInitScript(playAtOnce);
    const result = await use(page);
    await context.close();
    return result;
}

async function millisecondsToPlay(file, slowdown) {
    const times = [];
    while (times.length < tries)
        times.push(
            await inNewPage(slowdown, {}, async (page) => {
                await page.goto(pathToFileURL(file).href);
                return page.evaluate(() => window.began);
            }),
        );
    times.sort((a, b) => a - b);
    return `median ${times[tries >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms`;
}

/** Runs in the page: three seconds of play with Right held, or until the level ends. */
async function framesInPlay() {
    await window.began;
    window.understudy?.send({do: "press", key: "Right"});
    const next = () => new Promise(requestAnimationFrame);
    const start = await next();
    let [frames, now] = [0, start];
    for (; now < start + 3000 && (window.understudy?.send().screen ?? "playing") === "playing"; ++frames)
        now = await next();
    return `${((1000 * frames) / (now - start)).toFixed(0)} frames a second over ${(now - start).toFixed(0)} ms`;
}

const pages = new Map(starters.map((name) => [name, exported(taught(name))]));
for (const [name, file] of pages) console.log(`${name}: ${(fs.statSync(file).size / 1000).toFixed(0)} KB`);
pages.set("bare", path.join(folder, "bare.html"));
fs.writeFileSync(pages.get("bare"), "<!DOCTYPE html><title>bare</title>");

for (const name of ["pacman", "bare"])
    for (const slowdown of [1, 4])
        console.log(
            `${name}, processor slowed ${slowdown} times: ${await millisecondsToPlay(pages.get(name), slowdown)}`,
        );
for (const name of ["pacman", "platformer", "life", "bare"]) {
    const pace = await inNewPage(1, phone, async (page) => {
        await page.goto(pathToFileURL(pages.get(name)).href);
        return page.evaluate(framesInPlay);
    });
    console.log(`${name} at a phone's size: ${pace}`);
}
await browser.close();
