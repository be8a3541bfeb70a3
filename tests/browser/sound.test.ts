import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";
import { eventually } from "../support/player.ts";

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

const peak = (player) => player.page.evaluate(() => heard.peak());
const notes = (player) => player.page.evaluate(() => heard.notes);
const awake = (player) =>
  eventually(() => player.page.evaluate(() => heard.context?.currentTime ?? 0)).toBeGreaterThan(0);

describePage("sound", (open) => {
  it("starts the music at the first key or tap, and not before", async () => {
    const player = await open("", { before: listenIn, hasTouch: true });
    for (const gesture of [() => player.press("x"), () => player.page.touchscreen.tap(2, 2)]) {
      await player.pass(200);
      expect(await player.page.evaluate(() => [Boolean(heard.context), heard.notes])).toEqual([false, 0]);
      await gesture();
      await eventually(() => peak(player)).toBeGreaterThan(AUDIBLE);
      await player.reload();
    }
  });

  it("falls silent when music and sound are off, and stays so after a reload", async () => {
    const player = await open(STANDARD, { before: listenIn });
    await player.inSettings(async () => {
      await eventually(() => peak(player)).toBeGreaterThan(AUDIBLE);
      await player.field("Music").uncheck();
      await player.field("Sound").uncheck();
    }, "General");
    await eventually(() => peak(player)).toBeLessThan(SILENT);
    await player.reload();
    await player.press("Space");
    await awake(player);
    await player.eat();
    await player.crash();
    expect(await notes(player)).toBe(0);
  });

  it("plays effects without the music", async () => {
    const stored = { "ouro.preferences": '{"version":1,"data":{"music":false,"sound":true}}' };
    const player = await open(STANDARD, { before: listenIn, stored });
    await player.press("x");
    await awake(player);
    expect(await notes(player)).toBe(0);
    await player.press("ArrowUp");
    const beforeDeath = await notes(player);
    expect(beforeDeath).toBeGreaterThan(0);
    await player.crash();
    expect(await notes(player)).toBeGreaterThan(beforeDeath);
  });

  it("sets each volume by itself", async () => {
    const player = await open(STANDARD, { before: listenIn });
    await player.inSettings(async () => {
      await eventually(() => peak(player)).toBeGreaterThan(AUDIBLE);
      await player.field("Music volume").fill("5");
      await eventually(() => peak(player)).toBeLessThan(AUDIBLE / 5);
      expect(await peak(player)).toBeGreaterThan(0);
      await player.field("Sound volume").fill("90");
      await eventually(() => peak(player)).toBeGreaterThan(AUDIBLE);
    }, "General");
    expect((await player.stored())["ouro.preferences"]).toContain('"musicVolume":5,"soundVolume":90');
  });

  it("loses neither the first sound nor an Escape to code that comes late", async () => {
    let release: (value?: unknown) => void;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const site = { intercept: ({ url }) => /\/(rig|dialog)-/.test(url) && released };
    const stored = { "ouro.preferences": '{"version":1,"data":{"music":false}}' };
    const player = await open(STANDARD, { before: listenIn, site, stored });
    await player.press("ArrowUp");
    expect(await player.ticks(1)).toEqual(["up"]);
    await player.click("Settings");
    await player.press("Escape", "p");
    expect([await player.screen(), await notes(player)]).toEqual(["playing", 0]);
    release();
    await eventually(() => notes(player)).toBeGreaterThan(0);
    expect(await player.page.locator("dialog").count()).toBe(0);
  });

  it("plays on without Web Audio", async () => {
    const player = await open(STANDARD, { before: () => delete window.AudioContext });
    await player.eat();
    expect(await player.screen()).toBe("playing");
  });
});
