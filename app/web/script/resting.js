import {sheetOf} from "./page.js";

/** @import {Engine} from "./engine.js" */
/** @import {Pictures} from "./pictures.js" */

const floor = "#1b1f3a";
/** The picture's edges are on multiples of this many cells, so that a camera seldom needs a new one. */
const stride = 4;
/** Things are asked for by so many rows at a time, so that a huge board never needs a huge reply. */
const bandRows = 32;

/**
 * @param {Frame} frame
 * @returns {Area}
 */
function areaToKeep({board, span, middle}) {
    const at = [0, 1].map((axis) =>
        Math.max(0, Math.floor((middle[axis] - span[axis] / 2) / stride) * stride),
    );
    const size = [0, 1].map((axis) => Math.min(span[axis] + stride, board[axis] - at[axis]));
    return {at: [at[0], at[1]], size: [size[0], size[1]]};
}

/** A picture of the floor and all that rests on it, near what is seen. Only what changes is drawn again. */
export class RestingLayer {
    /**
     * @param {Engine} engine
     * @param {Pictures} pictures
     */
    constructor(engine, pictures) {
        this.engine = engine;
        this.pictures = pictures;
        this.sheet = sheetOf(1, 1);
        /** What the picture was drawn for. */
        this.key = "";
        /** @type {Map<number, number>} By kind, for those in the picture: the frame that was drawn. */
        this.frames = new Map();
    }

    /**
     * @param {CanvasRenderingContext2D} context As for `Pictures.paint`.
     * @param {Frame} frame
     */
    paint(context, frame) {
        const {cell} = this.pictures;
        const area = areaToKeep(frame);
        const key = String([cell, area.at, area.size]);
        let stale = this.engine.ask("stale", area);
        if (key !== this.key || [...this.frames].some(([kind, drawn]) => frame.frames[kind] !== drawn)) {
            this.key = key;
            this.frames.clear();
            sheetOf(area.size[0] * cell, area.size[1] * cell, this.sheet.canvas);
            this.sheet.translate(-area.at[0] * cell, -area.at[1] * cell);
            stale = [area];
        }
        for (const {at, size} of stale)
            for (let row = 0; row < size[1]; row += bandRows)
                this.redraw({at: [at[0], at[1] + row], size: [size[0], Math.min(bandRows, size[1] - row)]});
        context.drawImage(this.sheet.canvas, area.at[0] * cell, area.at[1] * cell);
    }

    /**
     * @private
     * @param {Area} area
     */
    redraw(area) {
        const {sheet, pictures} = this;
        const [x, y, width, height] = [...area.at, ...area.size].map((cells) => cells * pictures.cell);
        sheet.save();
        sheet.beginPath();
        sheet.rect(x, y, width, height);
        sheet.clip();
        sheet.fillStyle = floor;
        sheet.fill();
        for (const sprite of this.engine.ask("resting", area)) {
            this.frames.set(sprite[0], pictures.frames[sprite[0]]);
            pictures.paint(sheet, sprite);
        }
        sheet.restore();
    }
}
