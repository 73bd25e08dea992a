import {bytesOf} from "./page.js";

/** @import {Engine} from "./engine.js" */

/** One more than this takes the place of the oldest. */
const mostVoices = 4;
/** A sound that is asked for again within so many seconds carries on, since starting again would buzz. */
const shortestRepeat = 0.05;
/** Recordings are made as loud as they can be, and the built-in effects are not. */
const recordingLoudness = 0.5;

/** Plays the game's own sounds and the engine's effects. Without a way to, it stays silent. */
export class Speaker {
    /**
     * @param {Engine} engine
     * @param {Record<string, string>} recordings By name: WAV files in base64.
     */
    constructor(engine, recordings) {
        this.engine = engine;
        this.recordings = new Map(Object.entries(recordings));
        this.isMuted = false;
        /** @type {AudioContext | undefined} */
        this.audio = undefined;
        /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
        this.waves = new Map();
        /** @type {Map<string, {source: AudioBufferSourceNode, began: number}>} By name, oldest first. */
        this.voices = new Map();
    }

    /** Browsers allow sound only once the player has done something. */
    wake() {
        if (navigator.userActivation?.hasBeenActive === false) return;
        this.audio ??= new AudioContext();
        if (this.audio.state !== "running") this.audio.resume().catch(() => {});
    }

    /** @param {string} name */
    async play(name) {
        const {audio, voices, waves} = this;
        if (!audio || this.isMuted) return;
        if (!waves.has(name))
            waves.set(
                name,
                this.prepare(name, audio).catch(() => undefined),
            );
        const buffer = await waves.get(name);
        if (!buffer || audio.currentTime - (voices.get(name)?.began ?? -Infinity) < shortestRepeat) return;
        this.stop(name);
        if (voices.size === mostVoices) this.stop([...voices.keys()][0]);
        const source = new AudioBufferSourceNode(audio, {buffer});
        const gain = new GainNode(audio, {gain: this.recordings.has(name) ? recordingLoudness : 1});
        source.connect(gain).connect(audio.destination);
        source.onended = () => voices.get(name)?.source === source && voices.delete(name);
        source.start();
        voices.set(name, {source, began: audio.currentTime});
    }

    hush() {
        for (const name of [...this.voices.keys()]) this.stop(name);
    }

    /**
     * @private
     * @param {string} name
     */
    stop(name) {
        this.voices.get(name)?.source.stop();
        this.voices.delete(name);
    }

    /**
     * It fails for a sound that is damaged, or that there is none of.
     * @private
     * @param {string} name
     * @param {AudioContext} audio
     */
    async prepare(name, audio) {
        const recording = this.recordings.get(name);
        if (recording !== undefined) return audio.decodeAudioData(bytesOf(recording).buffer);
        const {rate, samples} = this.engine.ask("effect", {name});
        const buffer = audio.createBuffer(1, samples.length, rate);
        buffer.getChannelData(0).set(samples);
        return buffer;
    }
}
