import {Engine} from "./engine.js";
import {recall} from "./memory.js";
import {part, write} from "./page.js";
import {Pictures} from "./pictures.js";
import {Show} from "./show.js";
import {Speaker} from "./speaker.js";

/** @param {string} words */
function giveUp(words) {
    write(part("trouble"), words);
    part("trouble").hidden = false;
}

async function begin() {
    // A copy that the browser saved has whatever was showing then.
    for (const id of ["cast", "controls", "left-thumb", "right-thumb"]) part(id).replaceChildren();
    const game = part("understudy-game").textContent ?? "";
    /** @type {Kit} */
    const kit = JSON.parse(part("understudy-kit").textContent ?? "");
    const engine = await Engine.load(kit.engine);
    engine.open(game, Math.floor(Math.random() * 2 ** 32), recall(kit.mark));
    const pictures = await Pictures.load(kit.looks, engine.ask("billing"));
    const show = new Show(engine, pictures, new Speaker(engine, JSON.parse(game).sounds ?? {}), kit);

    // A site that shows the page may add scripts of its own, whose errors are not the game's.
    addEventListener("error", ({error}) => {
        if (error instanceof WebAssembly.RuntimeError)
            giveUp("The game has stopped, perhaps for lack of memory. Load the page again.");
    });

    // For programs, as docs/sharing.md describes.
    const understudy = {
        send(/** @type {Command[]} */ ...commands) {
            for (const command of commands) show.send(command);
            return engine.ask("state");
        },
        pointOf: (/** @type {Pair} */ spot) =>
            spot.map((cells, axis) => show.stage.corner[axis] + cells * show.stage.cell),
    };
    Object.assign(window, {understudy});
}

if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined")
    giveUp("This browser is too old for this game, or has WebAssembly turned off. Try another one.");
else
    begin().catch((error) => {
        giveUp("This page is damaged, so the game cannot start. Ask whoever made it for a new copy.");
        throw error;
    });
