import {captionOf} from "./keys.js";
import {make, part, sheetOf, write} from "./page.js";
import {scaled} from "./pictures.js";

/** @import {Pictures} from "./pictures.js" */

/** A headline with more letters than this is set smaller. */
const longestFullHeadline = 24;
const castPixels = 256;

/** @param {Pictures} pictures */
function showCast({billing, originals}) {
    billing.cast.forEach((kind, index) => {
        const [picture] = originals[kind];
        const share = castPixels / Math.max(picture.width, picture.height);
        const fitted = scaled(picture, picture.width * share, picture.height * share);
        const sheet = sheetOf(castPixels, castPixels);
        sheet.drawImage(fitted, (castPixels - fitted.width) / 2, (castPixels - fitted.height) / 2);
        const place = index - (billing.cast.length - 1) / 2;
        sheet.canvas.style.transform = `translateY(${place * place * 2.2}%) rotate(${place * 5}deg) scale(${1 - 0.11 * Math.abs(place)})`;
        part("cast").append(sheet.canvas);
    });
}

/** @param {Billing} billing */
function showControls({keys, clicks, draws, steers}) {
    const forKeys = make("span");
    forKeys.className = "for-keys";
    if (keys.length > 0)
        forKeys.append(
            keys.length === 1 ? "Your key" : "Your keys",
            ...keys.map((key) => make("kbd", captionOf(key))),
        );
    part("controls").append(
        draws ? "Drag to draw a line. " : "",
        steers ? "Move the mouse, or slide a finger, to steer. " : "",
        clicks ? "Click or tap things. " : "",
        forKeys,
    );
}

/** @param {Frame["tallies"]} tallies */
function showTallies(tallies) {
    const row = part("tallies");
    if (row.childElementCount !== tallies.length) row.replaceChildren(...tallies.map(() => make("span")));
    tallies.forEach(({name, value}, index) => {
        const entry = row.children[index];
        if (!entry.hasChildNodes()) entry.append(make("bdi"), make("b"));
        write(entry.children[0], name);
        write(entry.children[1], value.toLocaleString());
    });
}

/** @param {Frame["screen"]} screen */
function enableButtons(screen) {
    const isOver = ["title", "game-won", "game-over"].includes(screen);
    part("pause").toggleAttribute("disabled", screen !== "playing" && screen !== "paused");
    part("restart").toggleAttribute("disabled", isOver);
    part("leave").toggleAttribute("disabled", screen === "title");
}

/** All the words round and over the board. */
export class Screens {
    /**
     * @param {Pictures} pictures
     * @param {string} title For a game that has none of its own.
     */
    constructor(pictures, title) {
        this.inks = pictures.inks;
        this.title = title;
        showCast(pictures);
        showControls(pictures.billing);
    }

    /** @param {Frame} frame */
    show({screen, needsTime, placard, tallies, notes, ink, line}) {
        if (document.body.dataset.screen !== screen) {
            document.body.dataset.screen = screen;
            part("placard").dataset.form = placard.form;
            enableButtons(screen);
        }
        const headline = screen === "title" ? this.title : placard.headline;
        write(part("headline"), headline);
        write(part("detail"), placard.detail);
        write(part("score"), placard.score);
        write(part("best"), placard.best);
        write(part("caption"), placard.button);
        write(part("place"), placard.place);
        write(part("notes"), notes.join("\n"));
        part("headline").classList.toggle("long", headline.length > longestFullHeadline);
        part("best").classList.toggle("record", placard.isNewBest);
        // A finger that is still tapping when the level ends must not skip the screen that says so.
        part("proceed").classList.toggle("deaf", needsTime);
        part("placard").classList.toggle("aside", line.length > 0);
        part("placard").classList.toggle("high", placard.goesHigh);
        showTallies(tallies);
        part("ink").hidden = ink?.left == null;
        if (ink?.left != null)
            Object.assign(part("ink-left").style, {
                width: `${100 * ink.left}%`,
                background: this.inks[ink.kind],
            });
    }
}
