// The shapes of what the engine replies, as app/web/engine/replies.cpp writes them, and of what the page holds.
// Lengths are in cells unless a name says otherwise.

type Pair = [x: number, y: number];

interface Area {
    at: Pair;
    size: Pair;
}

/** A pose is 0 for right, 1 for mirrored, 2 for up and 3 for down. With a `span` it is a piece of a line. */
type Sprite = [
    kind: number,
    middleX: number,
    middleY: number,
    pose: number,
    slant: number,
    span: number,
    id: number,
];

interface Billing {
    /** By kind: how large its picture is. */
    shapes: Pair[];
    cast: number[];
    keys: string[];
    clicks: boolean;
    draws: boolean;
    steers: boolean;
    inkWidth: number;
}

interface Placard {
    form: "none" | "card" | "poster";
    headline: string;
    detail: string;
    score: string;
    best: string;
    /** A level's card keeps away from the player. */
    goesHigh: boolean;
    isNewBest: boolean;
    button: string;
    place: string;
}

interface Pop {
    sprite: Sprite;
    /** From 0 to 1. */
    passed: number;
}

interface Frame {
    screen:
        "title" | "ready" | "playing" | "paused" | "level-won" | "lost" | "stuck" | "game-won" | "game-over";
    needsTime: boolean;
    best: number;
    placard: Placard;
    board: Pair;
    /** The part of the board that is seen, and its middle. */
    span: Pair;
    middle: Pair;
    /** The id of what the camera follows off the grid. */
    flier: number;
    /** By kind: which of its pictures shows. */
    frames: number[];
    sprites: Sprite[];
    pops: Pop[];
    notes: string[];
    sounds: string[];
    tallies: {name: string; value: number}[];
    /** `left` is from 0 to 1, or null if the ink never runs out. */
    ink: {kind: number; left: number | null} | null;
    line: Pair[];
    lastTry: Pair[][];
}

interface State {
    screen: Frame["screen"];
    level: number;
    tick: number;
    outcome: "playing" | "won" | "lost";
    counters: Record<string, number>;
    hash: string;
}

/** By request: what is replied. */
interface Replies {
    frame: Frame;
    stale: Area[];
    resting: Sprite[];
    billing: Billing;
    effect: {rate: number; samples: number[]};
    state: State;
}

interface Command {
    do: string;
    [field: string]: unknown;
}

/** What the exporter adds to the game. All bytes are in base64. */
interface Kit {
    title: string;
    /** Tells this game from others, for its best score. */
    mark: string;
    /** WebAssembly, compressed with zlib. */
    engine: string;
    /** By kind: a PNG for each frame, and the colour of a line of it. */
    looks: {frames: string[]; ink: string}[];
}
