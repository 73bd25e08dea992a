import {bytesOf, sheetOf} from "./page.js";

/** Phones refuse larger canvases. */
const longestSide = 2048;
/** By pose, in quarter turns clockwise. */
const quarterTurns = [0, 0, -1, 1];

/**
 * Some browsers skip pixels when they shrink a picture by more than half.
 * @param {ImageBitmap | HTMLCanvasElement} picture
 * @param {number} width
 * @param {number} height
 * @returns {HTMLCanvasElement}
 */
export function scaled(picture, width, height) {
    const sheet = sheetOf(Math.max(width, picture.width / 2), Math.max(height, picture.height / 2));
    sheet.drawImage(picture, 0, 0, sheet.canvas.width, sheet.canvas.height);
    const isDone = picture.width <= 2 * Math.max(1, width) && picture.height <= 2 * Math.max(1, height);
    return isDone ? sheet.canvas : scaled(sheet.canvas, width, height);
}

/** Each kind's pictures, kept at the size at which they are drawn. */
export class Pictures {
    /**
     * @param {Kit["looks"]} looks
     * @param {Billing} billing
     */
    static async load(looks, billing) {
        const decode = (/** @type {string} */ png) => createImageBitmap(new Blob([bytesOf(png)]));
        const frames = await Promise.all(looks.map((look) => Promise.all(look.frames.map(decode))));
        return new Pictures(
            frames,
            looks.map((look) => look.ink),
            billing,
        );
    }

    /**
     * @param {ImageBitmap[][]} originals
     * @param {string[]} inks
     * @param {Billing} billing
     */
    constructor(originals, inks, billing) {
        this.originals = originals;
        this.inks = inks;
        this.billing = billing;
        /** The side of a cell, in device pixels. */
        this.cell = 1;
        /** @type {number[]} */
        this.frames = [];
        /** @type {HTMLCanvasElement[][]} */
        this.kept = originals.map(() => []);
    }

    /**
     * @param {number} cell
     * @param {number[]} frames
     */
    prepare(cell, frames) {
        if (cell !== this.cell) this.kept = this.originals.map(() => []);
        this.cell = cell;
        this.frames = frames;
    }

    /**
     * The context counts device pixels from the board's corner. What is not turned is copied to whole ones, crisply.
     * @param {CanvasRenderingContext2D} context
     * @param {Sprite} sprite
     */
    paint(context, [kind, x, y, pose, slant, span]) {
        const [width, height] = this.billing.shapes[kind].map((cells) =>
            Math.max(1, Math.round(cells * this.cell)),
        );
        const left = x * this.cell - width / 2;
        const top = y * this.cell - height / 2;
        if (span === 0 && pose === 0 && slant === 0) {
            context.drawImage(
                this.pictureOf(kind, width, height),
                Math.round(left),
                Math.round(top),
                width,
                height,
            );
            return;
        }
        context.save();
        if (slant === 0) context.translate(Math.round(left) + width / 2, Math.round(top) + height / 2);
        else context.translate(x * this.cell, y * this.cell);
        context.rotate(((slant + 90 * quarterTurns[pose]) * Math.PI) / 180);
        if (pose === 1) context.scale(-1, 1);
        const [along, across] = quarterTurns[pose] === 0 ? [width, height] : [height, width];
        if (span > 0)
            this.paintLine(
                context,
                [
                    [-span / 2, 0],
                    [span / 2, 0],
                ],
                this.inks[kind],
            );
        else context.drawImage(this.pictureOf(kind, width, height), -along / 2, -across / 2, along, across);
        context.restore();
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Pair[]} spots
     * @param {string} colour
     */
    paintLine(context, spots, colour) {
        context.strokeStyle = colour;
        context.lineWidth = Math.max(2, this.billing.inkWidth * this.cell);
        context.lineCap = context.lineJoin = "round";
        context.beginPath();
        for (const [x, y] of spots) context.lineTo(x * this.cell, y * this.cell);
        context.stroke();
    }

    /**
     * @private
     * @param {number} kind
     * @param {number} width
     * @param {number} height
     */
    pictureOf(kind, width, height) {
        const frame = this.frames[kind];
        const share = Math.min(1, longestSide / Math.max(width, height));
        return (this.kept[kind][frame] ??= scaled(
            this.originals[kind][frame],
            width * share,
            height * share,
        ));
    }
}
