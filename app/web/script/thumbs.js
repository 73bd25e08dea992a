// Buttons on the screen for just the keys that the game uses.
import {captionOf} from "./keys.js";
import {make, part} from "./page.js";

/** @import {Keys} from "./keys.js" */

const ways = ["up", "left", "down", "right"];
const pads = [
    ["W", "A", "S", "D"],
    ["Up", "Left", "Down", "Right"],
];
/** More loose keys than this are made smaller. */
const mostLargeKeys = 4;
/** In the page's pixels: how far from a button a thumb may land, since nobody looks at their thumbs. */
const thumbReach = 28;

/** @param {string} key */
function buttonFor(key) {
    const button = make("button", captionOf(key));
    button.dataset.key = key;
    button.ariaLabel = key;
    button.tabIndex = -1;
    return button;
}

/**
 * @param {string[]} pad In the order of `ways`.
 * @param {string[]} used
 */
function makePad(pad, used) {
    const box = make("div");
    const keys = pad.filter((key) => used.includes(key));
    box.className = keys.length === pad.length ? "pad" : "pad flat";
    for (const key of keys) box.appendChild(buttonFor(key)).style.gridArea = ways[pad.indexOf(key)];
    return box;
}

/** @param {string[]} used */
function layOut(used) {
    const steering = pads.filter((pad) => pad.filter((key) => used.includes(key)).length > 1);
    // For one player, a way with no opposite is a jump or a thrust, and wants a thumb of its own.
    const steers = (/** @type {string} */ key) =>
        steering.some(
            (pad) =>
                pad.includes(key) && (steering.length > 1 || used.includes(pad[(pad.indexOf(key) + 2) % 4])),
        );
    const loose = used.filter((key) => !steers(key));
    const sides = [part("left-thumb"), part("right-thumb")];
    steering.forEach((pad, side) => sides[side].append(makePad(pad, used.filter(steers))));
    if (loose.length === 0) return;
    const box = sides[1].appendChild(make("div"));
    box.className = loose.length > mostLargeKeys ? "keys many" : "keys";
    box.append(...loose.map(buttonFor));
}

/**
 * @param {HTMLElement[]} buttons
 * @param {PointerEvent} event
 */
function keyNearest(buttons, {clientX, clientY}) {
    let best = {distance: thumbReach, key: /** @type {string | undefined} */ (undefined)};
    for (const button of buttons) {
        const {left, right, top, bottom} = button.getBoundingClientRect();
        const distance = Math.hypot(
            Math.max(left - clientX, 0, clientX - right),
            Math.max(top - clientY, 0, clientY - bottom),
        );
        if (distance < best.distance) best = {distance, key: button.dataset.key};
    }
    return best.key;
}

/**
 * They show on a touch screen. Each finger holds the button that it is on, and may slide to another.
 * @param {string[]} used
 * @param {Keys} keys
 */
export function addThumbButtons(used, keys) {
    layOut(used);
    const reveal = () => document.body.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) reveal();
    // Not as the finger lands, or what it is about to press would move.
    addEventListener(
        "click",
        (event) => /** @type {PointerEvent} */ (event).pointerType === "touch" && reveal(),
    );

    const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-key]")]);
    keys.changed = () => {
        for (const button of buttons) button.classList.toggle("down", keys.isDown(button.dataset.key ?? ""));
    };
    for (const side of [part("left-thumb"), part("right-thumb")]) {
        side.addEventListener("pointerdown", (event) => {
            side.setPointerCapture(event.pointerId);
            keys.hold(event.pointerId, keyNearest(buttons, event));
        });
        side.addEventListener("pointermove", (event) => {
            if (side.hasPointerCapture(event.pointerId))
                keys.hold(event.pointerId, keyNearest(buttons, event));
        });
        side.addEventListener("lostpointercapture", (event) => keys.hold(event.pointerId, undefined));
        // A long press would open a menu on Android, and a magnifier on iOS.
        side.addEventListener("contextmenu", (event) => event.preventDefault());
        side.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), {
            passive: false,
        });
    }
}
