import {Keys} from "./keys.js";
import {recall, remember} from "./memory.js";
import {part} from "./page.js";
import {listenToPointer} from "./pointer.js";
import {Screens} from "./screens.js";
import {Stage} from "./stage.js";
import {addThumbButtons} from "./thumbs.js";

/** @import {Engine} from "./engine.js" */
/** @import {Pictures} from "./pictures.js" */
/** @import {Speaker} from "./speaker.js" */

/** Passes input and time to the engine, and presents what it returns. While nothing moves, it draws nothing. */
export class Show {
    /**
     * @param {Engine} engine With the game open.
     * @param {Pictures} pictures
     * @param {Speaker} speaker
     * @param {Kit} kit
     */
    constructor(engine, pictures, speaker, {title, mark}) {
        this.engine = engine;
        this.speaker = speaker;
        this.mark = mark;
        this.stage = new Stage(engine, pictures);
        this.screens = new Screens(pictures, title);
        this.keys = new Keys((command) => this.send(command));
        this.isWaitingForFrame = false;
        /** @type {number | undefined} When the last frame was, if time has been running since. */
        this.lastTime = undefined;
        this.frame = engine.ask("frame", {elapsed: 0});

        this.keys.listenToKeyboard();
        addThumbButtons(pictures.billing.keys, this.keys);
        listenToPointer(this.stage, pictures.billing, (command) => this.send(command));
        this.listenToButtons();
        this.listenToBrowser();
        this.present(0);
    }

    /** @param {Command} command */
    send(command) {
        this.engine.send(command);
        this.wantFrame();
    }

    /** @private */
    wantFrame() {
        if (this.isWaitingForFrame) return;
        this.isWaitingForFrame = true;
        requestAnimationFrame((now) => {
            this.isWaitingForFrame = false;
            this.present(Math.max(0, now - (this.lastTime ?? now)));
            this.lastTime = this.frame.needsTime ? now : undefined;
        });
    }

    /**
     * @private
     * @param {number} milliseconds Since the last frame.
     */
    present(milliseconds) {
        const before = this.frame;
        const frame = (this.frame = this.engine.ask("frame", {elapsed: Math.round(milliseconds * 1000)}));
        this.screens.show(frame);
        this.stage.paint(frame);
        if (frame.screen !== before.screen && ["title", "ready"].includes(frame.screen)) this.speaker.hush();
        for (const name of frame.sounds) this.speaker.play(name);
        if (frame.best > before.best && frame.best > recall(this.mark)) remember(this.mark, frame.best);
        if (frame.needsTime) this.wantFrame();
    }

    /** @private */
    pause() {
        this.keys.letGo();
        this.speaker.hush();
        this.send({do: "pause"});
        this.lastTime = undefined;
    }

    /**
     * @private
     * @param {boolean} isMuted
     */
    mute(isMuted) {
        this.speaker.isMuted = isMuted;
        this.speaker.hush();
        part("mute").setAttribute("aria-pressed", String(isMuted));
    }

    /** @private */
    listenToButtons() {
        /** @type {Record<string, () => void>} */
        const deeds = {
            proceed: () => this.send({do: "proceed"}),
            pause: () => (this.frame.screen === "paused" ? deeds.proceed() : this.pause()),
            restart: () => this.send({do: "restart"}),
            leave: () => this.send({do: "leave"}),
            mute: () => {
                this.mute(!this.speaker.isMuted);
                remember("muted", Number(this.speaker.isMuted));
            },
            full: () =>
                document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen(),
        };
        for (const [id, deed] of Object.entries(deeds))
            part(id).addEventListener("click", (event) => {
                // After a click, Enter is for the game and not for this button again.
                if (event.detail > 0) part(id).blur();
                deed();
            });
        part("full").hidden = !document.fullscreenEnabled;
        this.mute(recall("muted") === 1);
        addEventListener("keydown", ({key, repeat, target}) => {
            if (key === "Escape") this.pause();
            if (key === "Enter" && !repeat && !this.frame.needsTime && !(target instanceof HTMLButtonElement))
                deeds.proceed();
        });
    }

    /** @private */
    listenToBrowser() {
        for (const type of ["keydown", "pointerup", "touchend"])
            addEventListener(type, () => this.speaker.wake());
        // In a frame, as on itch.io, a press that is swallowed would leave the keyboard with the outer page.
        addEventListener("pointerdown", () => window.focus());
        addEventListener("blur", () => this.pause());
        document.addEventListener("visibilitychange", () => document.hidden && this.pause());
        // A game that never ends has a best score too.
        addEventListener("pagehide", ({persisted}) => {
            if (persisted) return;
            this.send({do: "leave"});
            this.present(0);
        });
        addEventListener("resize", () => this.wantFrame());
        new ResizeObserver(() => this.wantFrame()).observe(part("stage"));
    }
}
