// The page as a file: what goes into it, and what comes out again.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {after, test} from "node:test";
import {pathToFileURL} from "node:url";
import {
    boards,
    exported,
    folder,
    launch,
    mustRun,
    root,
    run,
    starterLines,
    taught,
    Visitor,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const game = taught("sokoban");
const page = exported(game);
const pageText = fs.readFileSync(page, "utf8");
const rules = mustRun(["rules", game]);

function written(name, content) {
    fs.writeFileSync(path.join(folder, name), content);
    return path.join(folder, name);
}

function assertRefused(args, words, options) {
    const done = run(args, options);
    assert.equal(done.status, 1);
    assert.match(done.stderr, words);
}

function savedFrom(file) {
    const again = path.join(folder, "again.understudy");
    mustRun(["script", file], {lines: [{do: "save", path: again}]});
    return fs.readFileSync(again, "utf8");
}

test("a maker's words stay text", async (t) => {
    const words = '</script><b>{{kit}} <!-- <script id="understudy-game"> &amp; $& \u2028 ñ😀';
    const tricky = taught("sokoban", (json) => {
        json.title = json.about = json.levels[0].title = words;
        json.kinds.push({name: words});
        json.counters = {[words]: {start: 3, shown: true}};
    });
    const lines = [
        {do: "press", key: "M"},
        {do: "play", ticks: 1},
        {do: "message", text: words},
        {do: "done"},
        {do: "save", path: tricky},
    ];
    assert.doesNotMatch(mustRun(["script", tricky], {lines}), /"ok":false/);
    const file = exported(tricky);
    assert.equal(savedFrom(file), fs.readFileSync(tricky, "utf8"));

    const visitor = await Visitor.open(t, browser, file);
    const textOf = (selector) => visitor.page.locator(selector).textContent();
    assert.deepEqual(
        [await visitor.page.title(), await textOf("#headline"), await textOf("#detail")],
        [words, words, words],
    );
    await visitor.look("tricky-title");
    await visitor.send({do: "level", number: 1}, {do: "press", key: "M"});
    await visitor.wait(3);
    assert.equal(await textOf("#notes"), words);
    assert.equal(await textOf("#place"), `Level 1 of 3: ${words}`);
    assert.equal(await textOf("#tallies bdi >> nth=-1"), words);
    assert.equal(await visitor.page.locator("script").count(), 3);
    await visitor.look("tricky-playing");
});

test("a game with no title is called what its file is, and still has none when it is opened again", async (t) => {
    const untitled = taught("sokoban", (json) => delete json.title);
    const visitor = await Visitor.open(t, browser, exported(untitled));
    assert.equal(await visitor.text("headline"), "sokoban");
    assert.equal(savedFrom(exported(untitled)), savedFrom(untitled));
});

test("every command takes a page for a game", () => {
    const out = path.join(folder, "out.understudy");
    assert.equal(mustRun(["rules", page]), rules);
    assert.match(mustRun(["playtest", page, "--level", "1", "--json", "--seconds", "60"]), /"winnable"/);
    assert.match(mustRun(["generate", page, "--count", "1", "-o", out]), /4 levels/);
    assert.match(
        mustRun(["import", page, written("level.txt", "#####\n#@$.#\n#####\n"), "-o", out]),
        /4 levels/,
    );
    mustRun(["clip", page, "-o", path.join(folder, "win.gif"), "--seconds", "60"]);
    mustRun(["export", page, "-o", path.join(folder, "twice.html")]);
    assert.equal(fs.readFileSync(path.join(folder, "twice.html"), "utf8"), pageText);
});

test("a page opens after a browser, an editor or a host has saved it again", async (t) => {
    const visitor = await Visitor.open(t, browser, page);
    const variants = {
        "browser.html": `<!-- saved from url=(0014)about:internet -->\n${await visitor.page.content()}`,
        "windows.HTM": `\ufeff${pageText.replaceAll("\n", "\r\n")}`,
        "wide.html": Buffer.from(`\ufeff${pageText}`, "utf16le"),
        "minified.html": pageText.replace(
            '<script type="application/json" id="understudy-game">',
            "<SCRIPT id=understudy-game type='application/json'>",
        ),
        "renamed.html.txt": pageText,
    };
    for (const [name, content] of Object.entries(variants))
        assert.equal(savedFrom(written(name, content)), fs.readFileSync(game, "utf8"), name);
});

test("a page that the browser has saved in play still plays", async (t) => {
    const visitor = await Visitor.open(t, browser, page);
    await visitor.goTo(1);
    const copy = await Visitor.open(t, browser, written("in-play.html", await visitor.page.content()));
    const parts = ({page: tab}) => tab.locator("[data-key], kbd, #cast canvas").count();
    assert.equal(await parts(copy), await parts(visitor));
    assert.equal(await copy.text("headline"), "Sokoban");
});

test("a page with no game, or a broken one, is refused by name", () => {
    assertRefused(
        ["rules", written("news.html", "<!DOCTYPE html><p>understudy-game<script>1</script>")],
        /news\.html: this web page holds no Understudy game/,
    );
    assertRefused(
        ["rules", written("words.html", "Just words")],
        /words\.html: this web page holds no Understudy game/,
    );
    assertRefused(
        ["rules", written("half.html", pageText.slice(0, pageText.indexOf('"levels"')))],
        /half\.html: this web page is cut off/,
    );
    const line = pageText.slice(0, pageText.indexOf('"legend"')).split("\n").length;
    assertRefused(
        ["rules", written("slip.html", pageText.replace('"legend"', "legend"))],
        new RegExp(`slip\\.html: line ${line},`),
    );
    const deep = pageText.replace('"legend"', `"x": ${"[".repeat(100_000)}`);
    assertRefused(["rules", written("deep.html", deep)], /deep\.html: .*nested too deep/);
});

test("a damaged page says so in the browser", async () => {
    const tab = await browser.newPage();
    await tab.goto(pathToFileURL(written("damaged.html", pageText.replace('"legend"', '"lemon"'))).href);
    await tab.getByText("This page is damaged").waitFor();
    await tab.close();
});

test("a game is never saved over a page, nor a page over a game", () => {
    const before = fs.readFileSync(game, "utf8");
    assertRefused(
        ["generate", page, "--count", "1", "-o", page],
        /sokoban\.html: that is a name for a web page/,
    );
    assert.match(
        mustRun(["script", page], {lines: [{do: "save", path: page}]}),
        /"ok":false.*name for a web page/,
    );
    assertRefused(["export", game, "-o", game], /sokoban\.understudy: the page was not written/);
    assertRefused(
        ["export", game, "-o", path.join(folder, "nowhere", "a.html")],
        /a\.html: the page was not written/,
    );
    assertRefused(["export", game, "-o", page], /run: \.\/run export/, {
        env: {UNDERSTUDY_WEB_PLAYER: folder},
    });
    assert.deepEqual([fs.readFileSync(game, "utf8"), fs.readFileSync(page, "utf8")], [before, pageText]);
    assert.equal(run(["export", game]).status, 2);
});

test("untaught events are counted, and do nothing", async (t) => {
    const file = path.join(folder, "untaught.html");
    assert.doesNotMatch(mustRun(["export", game, "-o", file]), /untaught event/);
    assert.match(
        mustRun(["export", path.join(boards, "sokoban.understudy"), "-o", file]),
        /\d+ untaught event/,
    );
    const visitor = await Visitor.open(t, browser, file);
    const {screen, tick} = await visitor.send(...starterLines("sokoban.win").slice(0, 3), {
        do: "play",
        ticks: 50,
    });
    assert.ok(screen === "playing" && tick >= 50);
});

test("the maker's own pictures are drawn, turned and animated, and hidden things are not", async (t) => {
    const sample = written(
        "media.understudy",
        fs.readFileSync(path.join(root, "tests/core/samples/format-1-media.understudy")),
    );
    const visitor = await Visitor.open(t, browser, exported(sample));
    const colourAt = async (spot) =>
        visitor.page.evaluate(
            ([x, y]) => {
                const canvas = document.getElementById("board");
                const {left, top} = canvas.getBoundingClientRect();
                const copy = new OffscreenCanvas(1, 1).getContext("2d");
                copy.drawImage(canvas, Math.round(left - x), Math.round(top - y));
                return String(copy.getImageData(0, 0, 1, 1).data.slice(0, 3));
            },
            await visitor.pointOf(spot),
        );
    const [floor, red, blue, green] = ["27,31,58", "255,80,80", "80,200,255", "63,214,176"];
    await visitor.goTo(1);
    assert.deepEqual(
        [await colourAt([5.5, 3.5]), await colourAt([8.5, 2.5]), await colourAt([2.5, 2.5])],
        [green, floor, red],
    );
    assert.deepEqual([await colourAt([1.06, 3.06]), await colourAt([1.94, 3.94])], [red, floor]);
    await visitor.page.keyboard.press("ArrowUp");
    await visitor.wait(35);
    assert.equal(await colourAt([2.5, 2.5]), blue);
    assert.deepEqual([await colourAt([1.06, 2.06]), await colourAt([1.94, 2.94])], [floor, red]);
    await visitor.look("media");
});
