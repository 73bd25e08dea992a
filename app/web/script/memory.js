// What the browser keeps between visits. A private window or a sandboxed frame may refuse, and then nothing is kept.

/**
 * @param {string} name
 * @returns 0 if there is none.
 */
export function recall(name) {
    try {
        return Number(localStorage.getItem(`understudy:${name}`)) || 0;
    } catch {
        return 0;
    }
}

/**
 * @param {string} name
 * @param {number} value
 */
export function remember(name, value) {
    try {
        localStorage.setItem(`understudy:${name}`, String(value));
    } catch {
        // The game plays on.
    }
}
