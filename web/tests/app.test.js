// Uses the built site as a person would. With SCREENSHOTS set to a folder, it saves each screen there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";

import axe from "axe-core";

import { WEB, browser, command, host } from "./support.js";

const [site, chromium] = [await host(join(WEB, "dist")), await browser()];
after(() => Promise.all([site.close(), chromium.close()]));

const DEVICES = {
  phone: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
};

/** A page on a new device, which must raise no error and ask no other site for anything. */
async function visit(t, device, hash = "", url = site.url) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await chromium.newContext({ ...DEVICES[device], permissions });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  context.on(
    "request",
    (it) => /^http/.test(it.url()) && !it.url().startsWith(url) && faults.push(it.url()),
  );
  t.after(async () => (await context.close(), assert.deepEqual(faults, [])));
  await page.goto(url + hash);

  const press = (name) =>
    page.getByRole("button", { name }).or(page.getByRole("link", { name })).first().click();
  const see = (text) => page.getByText(text).first().waitFor();
  /** Checks that the screen fits the device, and passes axe. */
  const look = async (name) => {
    if (process.env.SCREENSHOTS) {
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${device}-${name}.png`),
        fullPage: true,
      });
    }
    assert.ok(
      await page.evaluate(
        (it) => document.documentElement.scrollWidth <= it,
        DEVICES[device].viewport.width,
      ),
    );
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
    assert.deepEqual(
      violations.map((it) => [it.id, it.nodes[0].html, it.nodes[0].failureSummary]),
      [],
      name,
    );
  };
  const saved = async (button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
    return download.path();
  };
  return { page, press, see, look, saved };
}

/** Drags over the tiles of these numbers, with a finger where the device has touch. */
async function drag(page, device, cells) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [step, cell] of cells.entries()) {
    const box = await page.locator(".live .tile").nth(cell).boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (DEVICES[device].hasTouch) await touch(step ? "touchMove" : "touchStart", { x, y });
    else await page.mouse.move(x, y, { steps: 8 }).then(() => step || page.mouse.down());
  }
  await (DEVICES[device].hasTouch ? touch("touchEnd") : page.mouse.up());
}

const solved = (...args) => JSON.parse(command(["solve", ...args, "--json"]));
const total = ({ score, words }) =>
  `${score.toLocaleString("en")} points ${words.length.toLocaleString("en")} words`;

for (const device of Object.keys(DEVICES)) {
  describe(`on a ${device}`, () => {
    test("a board is solved as it is typed, traced, ranked and kept in the link", async (t) => {
      const { page, press, see, look } = await visit(t, device);
      await see(/It beats .* of 20,000 random 4x4 boards/);
      await page.getByLabel("Letters, a row").fill("P E R S\nl a t g\nsine\nters");
      await see(total(solved("pers/latg/sine/ters")));
      await see("It beats all of");
      await page.getByLabel("Containing").fill("plaster");
      await page.getByLabel("Order").selectOption("A to Z");
      assert.match(await page.locator(".words li").first().innerText(), /^plaster\s+5$/);
      await press(/^plaster 5$/);
      assert.equal(await page.locator(".tile.lit").count(), 7);
      await page.getByLabel("Containing").fill("");
      await look("solve");

      await page.getByLabel("Game").selectOption("Ruzzle");
      await press(/^P, worth 4/);
      const bonuses = "dl . . ./. . . ./. . . ./. . . .";
      await see(total(solved("pers/latg/sine/ters", "--rules=ruzzle", `--bonuses=${bonuses}`)));
      await page.getByText("More rules").click();
      await look("solve-ruzzle");
      await page.reload();
      await page.getByRole("button", { name: "P, worth 4, DL" }).waitFor();
      await page.goBack();
      await page.goBack();
      await see(total(solved("pers/latg/sine/ters")));

      await page.getByLabel("Letters, a row").fill("abc\nde");
      assert.match(await page.getByRole("alert").innerText(), /row/i);
      await look("solve-refused");
    });

    test("a game is played by dragging, pressing and typing, and survives a reload", async (t) => {
      const { page, press, see, look } = await visit(t, device, "#/play?board=teas/rino/dlep/mugs");
      await see("Drag over touching letters");
      await drag(page, device, [0, 5, 10]);
      await see("tie: 1 point");
      await drag(page, device, [0, 1, 5, 1, 2]);
      await see("tea: 1 point");
      for (const tile of [/^R,/, /^I,/, /^D,/, /^D,/]) await press(tile);
      await see("rid: 1 point");

      await page.getByRole("button", { name: /^S, row 1/ }).focus();
      for (const key of "Space ArrowDown Space ArrowLeft Space Space".split(" "))
        await page.keyboard.press(key);
      await see("son: 1 point");
      for (const [word, reply] of [
        ["Tea", "already found"],
        ["zebra", "not on the board"],
        ["LINEN", "not on"],
        ["line", "line: 1 point"],
      ]) {
        await page.getByLabel("Your word").fill(word);
        await page.keyboard.press("Enter");
        await see(reply);
      }
      await press("Hint");
      await see("letters that start with");
      await look("play");

      await page.reload();
      await see("Found: 5 words");
      await press("Give up");
      await press("Really give up?");
      await see("Missed:");
      await press(/^pent 1$|^tied 1$|^lid 1$/);
      assert.equal(await page.locator(".tile.lit").count(), 3);
      await look("play-ended");
    });

    test("the board of the day is the same for all, and a clock ends a game", async (t) => {
      const links = [];
      for (const wantsLook of [true, false]) {
        const { page, press, see, look } = await visit(t, device, "#/play");
        await see("A random board");
        if (wantsLook) await look("play-menu");
        await press("Play today’s board");
        await see("Drag over");
        links.push(page.url());
      }
      assert.equal(links[0], links[1]);
      const { press, see } = await visit(t, device, "#/play?time=2&letters=big");
      await press("Deal a board");
      await see("Time is up.");
    });

    test("a puzzle is made, printed and played from its link, and its title stays text", async (t) => {
      const { page, press, see, look, saved } = await visit(t, device, "#/make");
      const title = "<img src=x onerror=alert(1)> River";
      await page.getByLabel("Title").fill(title);
      await page.getByLabel("Your words").fill("Otter\nheron\nZorbit");
      await look("make-empty");
      await press("Make it");
      await page.getByAltText("The sheet").waitFor();
      await look("make");
      assert.equal(readFileSync(await saved("Save PDF"), "latin1").slice(0, 5), "%PDF-");
      await press("Print");
      await page.frameLocator("iframe").getByText(title).first().waitFor({ state: "attached" });
      await press("Copy link to play");
      const link = await page.evaluate(() => navigator.clipboard.readText());
      assert.doesNotMatch(link, /zorbit/i);

      await press("Word search");
      await press("Make it");
      await page.getByLabel("Show the key").check();
      await page.getByAltText("The sheet and its key").waitFor();
      await look("make-search");
      await page.getByLabel("Size").fill("2");
      await press("Make it");
      await page.getByRole("alert").waitFor();

      const friend = await visit(t, device, new URL(link).hash);
      await friend.page.getByRole("heading", { name: title }).waitFor();
      await friend.page.getByLabel("Your word").fill("zorbit");
      await friend.press("Enter");
      await friend.see("zorbit: 3 points, theme");
      await see("Board puzzle");
    });

    test("two distributions grow, stop and are saved, and records are found", async (t) => {
      const { page, press, see, look, saved } = await visit(t, device, "#/explore?boards=1G");
      await page.getByLabel("Compare two").check();
      await page.getByRole("combobox", { name: "Letters" }).nth(1).selectOption("New dice");
      await press("Start");
      await see("Save B as JSON");
      const first = await page.getByRole("row", { name: /^Boards/ }).innerText();
      await page.waitForFunction(
        (it) => document.querySelector("tbody tr").innerText !== it,
        first,
      );
      await see("Save A as JSON");
      await press("Stop");
      await look("explore");
      await press("Rare scores");
      await look("explore-tail");
      const file = await saved("Save B as JSON");
      const { boards } = JSON.parse(command(["merge", file, "--partial", "--json"]));
      await page
        .getByRole("cell", { name: boards.toLocaleString("en"), exact: true })
        .first()
        .waitFor();

      const open = (name, content) =>
        page
          .getByLabel("Open saved")
          .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
      const json = command(["batch", "--boards=1234", "--size=3", "--json"]);
      await open("three.json", json);
      await see("The best of 1,234 boards of 3x3");
      await open("cut.json", json.slice(0, 500));
      assert.match(await page.getByRole("alert").innerText(), /cut\.json/i);

      await page.goto(`${site.url}#/explore?job=search&size=3&time=3`);
      await press("Start");
      await see("637 points");
      await page.getByRole("button", { name: "Stop" }).waitFor({ state: "detached" });
      await look("records");
      await press("del/rat/pes");
      await see("It beats");
    });

    test("one's own list serves every part, and stays on the device", async (t) => {
      const { page, press, see, look } = await visit(t, device, "#/words");
      const buffer = Buffer.from("кот\r\nТок\r\nмост\r\nтом\r\nсто\r\nсок\r\n");
      await see("The built-in English list has");
      await page
        .getByLabel("File")
        .setInputFiles({ name: "ru.dic", mimeType: "text/plain", buffer });
      await press("Use this list");
      await see("lacks most forms");
      await page
        .getByLabel("File")
        .setInputFiles({ name: "слова.txt", mimeType: "text/plain", buffer });
      await page.getByLabel("Language").selectOption("Russian");
      await press("Use this list");
      await see("has 6 words");
      await look("words");
      await page.goto(`${site.url}#/solve?board=ко/мт`);
      await page.reload();
      await see("3 points 3 words");
      await press(/^Play$/);
      await press("Deal a board");
      assert.match(await page.locator(".live").innerText(), /^[А-ЯЁ\s]+$/);
      await page.goto(`${site.url}#/make?words=мост&seed=1`);
      await press("Play it");
      await see("Theme");
      await page.goto(`${site.url}#/explore?boards=100k`);
      await press("Start");
      await see("The best of 100,000 boards");
      assert.match(await page.locator(".best a").first().innerText(), /^[а-яё/]+$/);
    });
  });
}

test("a damaged link says so", async (t) => {
  const { page, see } = await visit(t, "phone");
  for (const [hash, message] of [
    ["#/slove", "no page “slove”"],
    ["#/solve?board=te/ax&minLen", "no setting “minLen”"],
    ["#/play?board=te/ax&theme=%25%25", "theme words cannot be read"],
    ["#/play?board=te/ax&theme=emVicmE", "is no word of this board"],
    ["#/play?board=te/ax&time=soon", "its time is no number"],
    ["#/play?board=te/ax&list=12345678", "made with another word list"],
  ]) {
    await page.goto(site.url + hash);
    await see(message);
  }
});

test("a board too large for a link is solved, and survives a reload", async (t) => {
  const { page, see } = await visit(t, "desktop");
  const board = command(["grid", "120", "1"]).replaceAll(",", "");
  await page.getByLabel("Letters, a row").focus();
  await page.evaluate((it) => navigator.clipboard.writeText(it), board);
  await page.keyboard.press("ControlOrMeta+V");
  await see(total(solved(board)));
  await page.reload();
  await see(total(solved(board)));
});

test("under 1.5 MB is fetched before the first board, and then no host is needed", async (t) => {
  const own = await host(join(WEB, "dist"));
  t.after(own.close);
  const { page, press, see } = await visit(t, "phone", "", own.url);
  const shown = await page.waitForFunction(() => document.querySelector(".total") && Date.now());
  const solvedAt = await shown.jsonValue();
  const bytes = own.sent.reduce((sum, it) => sum + (it.at <= solvedAt ? it.bytes : 0), 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 0 && bytes < 1_500_000, `${bytes} bytes`);

  await page.evaluate(() => navigator.serviceWorker.ready);
  own.close();
  await page.goto(`${own.url}#/make?words=otter&seed=1`);
  await page.reload();
  await press("Play it");
  await see("Drag over");
});
