import { expect, it } from "vitest";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const SILENT = 1e-4;
const AUDIBLE = 1e-2;

/** Listens at the speakers, and counts the notes begun. */
function listenIn() {
  const heard = { context: undefined, notes: 0, peak: () => 0 };
  window.heard = heard;
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      const samples = new Float32Array(analyser.fftSize);
      heard.context = this.context;
      heard.peak = () => {
        analyser.getFloatTimeDomainData(samples);
        return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      };
    }
    return connect.call(this, target, ...rest);
  };
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...when) {
      heard.notes++;
      start.apply(this, when);
    };
  }
}

const LISTENING = { before: listenIn, realTimers: true };
const peak = (user) => user.page.evaluate(() => heard.peak());
const notes = (user) => user.page.evaluate(() => heard.notes);
const state = (user) => user.page.evaluate(() => heard.context?.state);
const awake = (user) => eventually(() => user.page.evaluate(() => heard.context?.currentTime ?? 0)).toBeGreaterThan(0);

describePage("sound", (open) => {
  it("starts the music at the first key or tap, and not before", async () => {
    const user = await open("", { ...LISTENING, hasTouch: true });
    for (const gesture of [() => user.press("x"), () => user.page.touchscreen.tap(2, 2)]) {
      await user.pass(200);
      expect(await user.page.evaluate(() => [Boolean(heard.context), heard.notes])).toEqual([false, 0]);
      await gesture();
      await eventually(() => peak(user)).toBeGreaterThan(AUDIBLE);
      await user.reload();
    }
  });

  it("falls silent when music and sound are off, and stays so after a reload", async () => {
    const user = await open(STANDARD, LISTENING);
    await user.inSettings(async () => {
      await eventually(() => peak(user)).toBeGreaterThan(AUDIBLE);
      await user.field("Music").uncheck();
      await user.field("Sound").uncheck();
    }, "General");
    await eventually(() => peak(user)).toBeLessThan(SILENT);
    await user.reload();
    await user.press("Space");
    await eventually(() => state(user)).toBe("suspended");
    await user.eat();
    await user.crash();
    expect(await notes(user)).toBe(0);
  });

  it("plays effects without the music", async () => {
    const stored = { "ouro.preferences": '{"version":1,"data":{"music":false,"sound":true}}' };
    const user = await open(STANDARD, { ...LISTENING, stored });
    await user.press("x");
    await awake(user);
    expect(await notes(user)).toBe(0);
    await user.press("ArrowUp");
    const beforeDeath = await notes(user);
    expect(beforeDeath).toBeGreaterThan(0);
    await user.crash();
    expect(await notes(user)).toBeGreaterThan(beforeDeath);
  });

  it("sets each volume by itself", async () => {
    const user = await open(STANDARD, LISTENING);
    await user.inSettings(async () => {
      await eventually(() => peak(user)).toBeGreaterThan(AUDIBLE);
      await user.field("Music volume").fill("5");
      await eventually(() => peak(user)).toBeLessThan(AUDIBLE / 5);
      expect(await peak(user)).toBeGreaterThan(0);
      // The sample is short, and may be over before a slow machine has listened.
      await eventually(async () => {
        for (const volume of ["85", "90"]) await user.field("Sound volume").fill(volume);
        return peak(user);
      }).toBeGreaterThan(AUDIBLE);
    }, "General");
    expect((await user.stored())["ouro.preferences"]).toContain('"musicVolume":5,"soundVolume":90');
  });

  it("loses neither the first sound nor an Escape to code that comes late", async () => {
    let release: (value?: unknown) => void;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const site = { intercept: ({ url }) => /\/(output|dialog)-/.test(url) && released };
    const stored = { "ouro.preferences": '{"version":1,"data":{"music":false}}' };
    const user = await open(STANDARD, { ...LISTENING, site, stored });
    await user.press("ArrowUp");
    expect(await user.ticks(1)).toEqual(["up"]);
    await user.click("Settings");
    await user.press("Escape", "p");
    expect([await user.screen(), await notes(user)]).toEqual(["playing", 0]);
    release();
    await eventually(() => notes(user)).toBeGreaterThan(0);
    expect(await user.page.locator("dialog").count()).toBe(0);
  });

  it("suspends the context in a silent pause and in a hidden tab, and wakes it again", async () => {
    const stored = { "ouro.preferences": '{"version":1,"data":{"music":false}}' };
    const user = await open(STANDARD, { ...LISTENING, stored });
    await user.press("ArrowUp");
    await awake(user);
    await user.press("p");
    await eventually(() => state(user)).toBe("suspended");
    await user.press("p");
    await eventually(() => state(user)).toBe("running");
    await user.click("Quit to home");
    for (const hidden of [true, false]) {
      await user.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
      await eventually(() => state(user)).toBe(hidden ? "suspended" : "running");
    }
  });

  it("obeys an iPhone's silent switch until the player turns the music on", async () => {
    const stored = { "ouro.preferences": '{"version":1,"data":{"music":false,"sound":false}}' };
    const user = await open(STANDARD, { ...LISTENING, stored });
    await user.page.evaluate(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
    const type = () => user.page.evaluate(() => navigator.audioSession.type);
    await user.press("x");
    await eventually(() => state(user)).toBe("suspended");
    expect(await type()).toBe("auto");
    await user.inSettings(() => user.field("Music").check(), "General");
    await eventually(() => peak(user)).toBeGreaterThan(AUDIBLE);
    expect(await type()).toBe("playback");
  });

  it.for(["output", "music"])("asks again at a later key for the %s that did not come", async (file) => {
    let isDown = true;
    const intercept = ({ url }, response) => isDown && url.includes(`/${file}-`) && response.destroy();
    const user = await open(STANDARD, { ...LISTENING, site: { intercept }, logs: /Failed to load/ });
    await Promise.all([user.page.waitForEvent("requestfailed"), user.press("x")]);
    expect(await notes(user)).toBe(0);
    isDown = false;
    await eventually(async () => {
      await user.press("x");
      return peak(user);
    }).toBeGreaterThan(AUDIBLE);
  });

  it("plays on without Web Audio", async () => {
    const user = await open(STANDARD, { before: () => delete window.AudioContext });
    await user.eat();
    expect(await user.screen()).toBe("playing");
  });
});
