import {bytesOf} from "./page.js";

/**
 * @typedef {object} Exports As app/web/engine/entry_points.cpp has them.
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} roomFor
 * @property {(seed: number, best: number) => void} openGame
 * @property {() => number} respond
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Understudy's own engine, which makes every decision about the game. */
export class Engine {
    /** @param {string} packed As `Kit.engine`. */
    static async load(packed) {
        const unpacked = new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
        const {instance} = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), {
            env: {emscripten_notify_memory_growth() {}},
            wasi_snapshot_preview1: {
                proc_exit() {
                    throw new WebAssembly.RuntimeError("The engine has stopped.");
                },
            },
        });
        return new Engine(/** @type {Exports} */ (/** @type {unknown} */ (instance.exports)));
    }

    /** @param {Exports} exports */
    constructor(exports) {
        this.exports = exports;
        exports._initialize();
    }

    /**
     * @param {string} game The text of its file.
     * @param {number} seed
     * @param {number} best
     */
    open(game, seed, best) {
        this.post(game);
        this.exports.openGame(seed, best);
    }

    /** @param {Command} command */
    send(command) {
        this.post(JSON.stringify(command));
        const start = this.exports.respond();
        const rest = new Uint8Array(this.exports.memory.buffer, start);
        return JSON.parse(decoder.decode(rest.subarray(0, rest.indexOf(0))));
    }

    /**
     * @template {keyof Replies} Verb
     * @param {Verb} verb
     * @param {object} fields
     * @returns {Replies[Verb]}
     */
    ask(verb, fields = {}) {
        return this.send({do: verb, ...fields});
    }

    /**
     * @private
     * @param {string} text
     */
    post(text) {
        const bytes = encoder.encode(text);
        // Making room may replace the memory's buffer.
        const start = this.exports.roomFor(bytes.length);
        new Uint8Array(this.exports.memory.buffer).set(bytes, start);
    }
}
