// Getting at what the page holds.

/** @param {string} id */
export function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Whatever the text is, it stays text. Leaving it alone when it is the same spares a layout in every frame.
 * @param {Node} node
 * @param {string} text
 */
export function write(node, text) {
    if (node.textContent !== text) node.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
export function make(tag, text = "") {
    const element = document.createElement(tag);
    element.textContent = text;
    return element;
}

/** @param {string} base64 */
export function bytesOf(base64) {
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = letters.charCodeAt(index);
    return bytes;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {HTMLCanvasElement} canvas
 * @returns A blank context of at least one pixel.
 */
export function sheetOf(width, height, canvas = make("canvas")) {
    canvas.width = Math.max(1, Math.round(width));
    canvas.height = Math.max(1, Math.round(height));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    return context;
}
