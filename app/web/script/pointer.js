import {part} from "./page.js";

/** @import {Stage} from "./stage.js" */

/**
 * Passes on what the mouse, or one finger at a time, does on the board.
 * @param {Stage} stage
 * @param {Billing} billing
 * @param {(command: Command) => void} send
 */
export function listenToPointer(stage, {draws, steers}, send) {
    const surface = part("stage");
    /** @type {number | undefined} */
    let pen;
    const seenSpotOf = (/** @type {PointerEvent} */ event) => stage.nearestSeen(stage.spotOf(event));
    surface.classList.toggle("draws", draws);

    surface.addEventListener("pointerdown", (event) => {
        if (event.button !== 0 || (draws && pen !== undefined)) return;
        pen = event.pointerId;
        surface.setPointerCapture(pen);
        const at = seenSpotOf(event);
        if (steers) send({do: "pointer", at});
        // A line may begin beside the board, but a click there is on nothing.
        if (draws || String(at) === String(stage.spotOf(event))) send({do: "pen-down", at, cell: stage.cell});
    });
    addEventListener("pointermove", (event) => {
        const isPen = event.pointerId === pen;
        if (steers && (isPen || event.pointerType === "mouse")) send({do: "pointer", at: seenSpotOf(event)});
        if (draws && isPen) send({do: "pen-move", at: seenSpotOf(event)});
    });
    surface.addEventListener("lostpointercapture", (event) => {
        if (event.pointerId !== pen) return;
        pen = undefined;
        send({do: "pen-up"});
    });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
}
