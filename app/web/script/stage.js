import {part, sheetOf} from "./page.js";
import {RestingLayer} from "./resting.js";

/** @import {Engine} from "./engine.js" */
/** @import {Pictures} from "./pictures.js" */

const chalk = "#f6f4ff";
const spotlight = "#ffc93c";
const lastTryInk = "#f6f4ff22";
/** In the page's pixels. */
const largestCell = 128;
/** Cells of at least so many device pixels have a whole number of them. Smaller ones would waste too much room. */
const smallestCrispCell = 8;

/** Draws frames as large as the page has room for. It is the one place that converts between cells and pixels. */
export class Stage {
    /**
     * @param {Engine} engine
     * @param {Pictures} pictures
     */
    constructor(engine, pictures) {
        this.pictures = pictures;
        this.resting = new RestingLayer(engine, pictures);
        this.canvas = /** @type {HTMLCanvasElement} */ (part("board"));
        this.context = sheetOf(1, 1, this.canvas);
        /** The side of a cell, and where the board's corner is, in the page's pixels. */
        this.cell = 1;
        this.corner = [0, 0];
        /** The first and the last spot that is seen. */
        this.seen = [
            [0, 0],
            [0, 0],
        ];
    }

    /**
     * @param {{clientX: number, clientY: number}} point
     * @returns {Pair}
     */
    spotOf({clientX, clientY}) {
        return [(clientX - this.corner[0]) / this.cell, (clientY - this.corner[1]) / this.cell];
    }

    /**
     * @param {Pair} spot
     * @returns {Pair}
     */
    nearestSeen([x, y]) {
        const [first, last] = this.seen;
        return [Math.max(first[0], Math.min(x, last[0])), Math.max(first[1], Math.min(y, last[1]))];
    }

    /** @param {Frame} frame */
    paint(frame) {
        const {context, pictures} = this;
        const box = this.canvas.getBoundingClientRect();
        this.clear(box);
        context.save();
        const slip = this.look(frame, box);
        this.resting.paint(context, frame);
        for (const sprite of frame.sprites) {
            // Rounded once with the board and once by itself, what the camera follows would tremble.
            if (sprite[6] === frame.flier)
                [sprite[1], sprite[2]] = [sprite[1] + slip[0], sprite[2] + slip[1]];
            pictures.paint(context, sprite);
        }
        for (const line of frame.lastTry) pictures.paintLine(context, line, lastTryInk);
        pictures.paintLine(context, frame.line, frame.ink ? pictures.inks[frame.ink.kind] : chalk);
        for (const pop of frame.pops) this.paintPop(pop);
        context.restore();
    }

    /**
     * A new size also makes the context forget all that it has saved.
     * @private
     * @param {DOMRect} box
     */
    clear(box) {
        const {canvas, context} = this;
        const [width, height] = [box.width, box.height].map((length) =>
            Math.max(1, Math.round(length * devicePixelRatio)),
        );
        if (canvas.width !== width || canvas.height !== height) sheetOf(width, height, canvas);
        context.clearRect(0, 0, width, height);
    }

    /**
     * Sets the context as `Pictures.paint` wants it.
     * @private
     * @param {Frame} frame
     * @param {DOMRect} box
     * @returns The cells from where the board is, on a device pixel, to where the camera would have it.
     */
    look({span, middle, frames}, box) {
        const {canvas, context} = this;
        const room = [canvas.width, canvas.height];
        const fits = Math.min(room[0] / span[0], room[1] / span[1], largestCell * devicePixelRatio);
        const cell = fits >= smallestCrispCell ? Math.floor(fits) : fits;
        const exact = room.map((length, axis) => length / 2 - middle[axis] * cell);
        const corner = exact.map(Math.round);
        const [left, top] = room.map((length, axis) => Math.round((length - span[axis] * cell) / 2));
        context.beginPath();
        context.rect(left, top, span[0] * cell, span[1] * cell);
        context.clip();
        context.translate(corner[0], corner[1]);
        this.pictures.prepare(Math.ceil(cell), frames);
        context.scale(cell / this.pictures.cell, cell / this.pictures.cell);

        this.cell = cell / devicePixelRatio;
        this.corner = [box.left + corner[0] / devicePixelRatio, box.top + corner[1] / devicePixelRatio];
        this.seen = [-1, 1].map((way) => middle.map((centre, axis) => centre + (way * span[axis]) / 2));
        return exact.map((place, axis) => (place - corner[axis]) / cell);
    }

    /**
     * It swells and fades, and sparks fly out.
     * @private
     * @param {Pop} pop
     */
    paintPop({sprite: [kind, x, y, pose, slant, span, id], passed}) {
        const {context, pictures} = this;
        const [width, height] = pictures.billing.shapes[kind].map((cells) => cells * pictures.cell);
        const early = Math.min(1, 2.5 * passed);
        const left = 1 - passed;
        context.save();
        context.translate(x * pictures.cell, y * pictures.cell);

        context.save();
        context.globalAlpha = 0.8 * (1 - early);
        context.scale(1 + 0.3 * early, 1 + 0.3 * early);
        pictures.paint(context, [kind, 0, 0, pose, slant, span, id]);
        context.restore();

        const sparks = 7;
        const reach = 0.2 + 0.65 * (1 - left * left);
        for (let spark = 0; spark < sparks; ++spark) {
            const angle = id + (2 * Math.PI * spark) / sparks;
            const [across, down] = [Math.cos(angle) * width * reach, Math.sin(angle) * height * reach];
            context.fillStyle = spark % 2 === 0 ? spotlight : chalk;
            context.beginPath();
            context.arc(across, down, (pictures.cell * left) / 9, 0, 2 * Math.PI);
            context.fill();
        }
        context.restore();
    }
}
