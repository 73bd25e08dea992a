/** @type {Record<string, string>} By `KeyboardEvent.code`. W, A, S and D go by their places on the keyboard. */
const keysByPlace = {
    ArrowLeft: "Left",
    ArrowRight: "Right",
    ArrowUp: "Up",
    ArrowDown: "Down",
    Space: "Space",
    KeyW: "W",
    KeyA: "A",
    KeyS: "S",
    KeyD: "D",
};

/** @type {Record<string, string>} */
const arrows = {Left: "←", Right: "→", Up: "↑", Down: "↓"};

/** @param {string} key */
export function captionOf(key) {
    return arrows[key] ?? key;
}

/** @param {KeyboardEvent} event */
function gameKeyOf({code, key}) {
    return keysByPlace[code] ?? (/^[a-z]$/i.test(key) ? key.toUpperCase() : undefined);
}

/** The game's keys that are down, and which finger or key of the keyboard holds each. */
export class Keys {
    /** @param {(command: Command) => void} send */
    constructor(send) {
        this.send = send;
        /** @type {Map<string | number, string>} */
        this.holders = new Map();
        /** Called when one has gone down or come up. */
        this.changed = () => {};
    }

    /** @param {string} key */
    isDown(key) {
        return [...this.holders.values()].includes(key);
    }

    /**
     * @param {string | number} holder
     * @param {string | undefined} key What it holds from now on.
     */
    hold(holder, key) {
        const before = this.holders.get(holder);
        if (before === key) return;
        this.holders.delete(holder);
        if (before && !this.isDown(before)) this.send({do: "release", key: before});
        if (key && !this.isDown(key)) this.send({do: "press", key});
        if (key) this.holders.set(holder, key);
        this.changed();
    }

    letGo() {
        for (const holder of [...this.holders.keys()]) this.hold(holder, undefined);
    }

    listenToKeyboard() {
        addEventListener("keydown", (event) => {
            const key = gameKeyOf(event);
            if (!key || event.ctrlKey || event.altKey || event.metaKey) return;
            // Otherwise Space would press a button, and the arrows would scroll whatever page this one is framed in.
            event.preventDefault();
            if (!event.repeat) this.hold(event.code, key);
        });
        addEventListener("keyup", (event) => {
            if (this.holders.has(event.code)) event.preventDefault();
            this.hold(event.code, undefined);
            // macOS sends no keyup for what is let go while Command is down.
            if (event.key === "Meta") this.letGo();
        });
    }
}
