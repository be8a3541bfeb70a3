import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import { replayIn, replayLink, unpackReplay, wholeLink } from "../../../web/app/replays/link.ts";
import { verdictOf } from "../../../web/app/replays/takeover.tsx";
import { SAMPLE_LINK, SAMPLE_REPLAY } from "../../support/replays.ts";

const PACKED = SAMPLE_LINK.split("#replay=")[1];

it("opens the first release's link, also as a chat program wrapped it", () => {
  expect(unpackReplay(PACKED)).toBe(SAMPLE_REPLAY);
  expect(unpackReplay(`${PACKED.replace(/.{40}/g, "$&\r\n> ")}).`)).toBe(SAMPLE_REPLAY);
  expect(replayIn(replayLink(SAMPLE_REPLAY))).toBe(SAMPLE_REPLAY);
});

it("says what is wrong with a link", () => {
  expect(() => unpackReplay(PACKED.slice(0, -20))).toThrow("the replay’s link is cut short");
  expect(() => unpackReplay(`${PACKED.slice(0, 30)}_${PACKED.slice(31)}`)).toThrow("has been altered");
  expect(() => unpackReplay(`2${PACKED.slice(1)}`)).toThrow("newer");
});

it("holds a replay that is too long for a link, until another takes its place", () => {
  const long = randomBytes(200_000).toString("base64");
  expect(wholeLink(long)).toBeUndefined();
  const link = replayLink(long);
  expect(replayIn(link)).toBe(long);
  replayLink(`${long}.`);
  expect(() => replayIn(link)).toThrow("open its file again");
});

it("judges a race by score, and then by the sooner win", () => {
  const finish = (score, status = "over", tick = 100) => ({ score, status, tick });
  expect(verdictOf(finish(5), finish(4, "won"))).toBe("won");
  expect(verdictOf(finish(3), finish(4))).toBe("lost");
  expect(verdictOf(finish(4, "over", 50), finish(4))).toBe("tied");
  expect(verdictOf(finish(4, "won", 99), finish(4, "won"))).toBe("won");
  expect(verdictOf(finish(4, "over", 50), finish(4, "won"))).toBe("lost");
});
