import { expect, it } from "vitest";
import { packReplay } from "../../../web/app/replays/link.ts";
import { replayLink } from "../../../web/engine/index.ts";
import { withPlayers } from "../../../web/engine/replay/players.ts";
import { botRound, SAMPLE_LINK, SAMPLE_REPLAY, sample, tooLongForLink } from "../../support/replays.ts";

const BASE = "https://example.org/ouro/";

it.each([
  [BASE, BASE],
  [new URL(BASE), BASE],
  [`${BASE}index.html?game=snake#old`, `${BASE}index.html`],
  ["http://127.0.0.1:4646", "http://127.0.0.1:4646/"],
  ["http://127.0.0.1:4646?game=snake", "http://127.0.0.1:4646/"],
])("writes the first release's link for a page at %s", (base, page) => {
  expect(replayLink(SAMPLE_REPLAY, base)).toBe(page + SAMPLE_LINK);
});

it("holds the tick, the snake and the players, and nothing that lay round the replay", () => {
  const named = withPlayers(botRound({ snakes: 3 }).replay(), [{ name: "Ana", colour: 2 }]);
  expect(replayLink(Buffer.from(`A secret\r\n${named}Bye`), BASE, { tick: 0, snake: 2 })).toBe(
    `${BASE}?game=replay&tick=0&snake=2#replay=${packReplay(named)}`,
  );
});

it.each([
  [[SAMPLE_REPLAY], "base must be the address of the page"],
  [[SAMPLE_REPLAY, "localhost:4646"], "base must be the address of the page"],
  [[SAMPLE_REPLAY, BASE, { tick: 301 }], "tick must be a whole number from 0 to 300, not 301"],
  [[SAMPLE_REPLAY, BASE, { snake: 1 }], "snake must be 0, not 1"],
  [[sample("shooter-stick"), BASE, { snake: 1 }], "snake must be 0, not 1"],
  [[SAMPLE_REPLAY, BASE, { tik: 1 }], 'unknown option "tik"'],
  [[SAMPLE_REPLAY, BASE, 5], "the options must be an object with tick, snake, not 5"],
  [["hello", BASE], "this is not a replay"],
])("names a bad argument: %#", (args, message) => {
  expect(() => replayLink(...args)).toThrow(message);
});

it.each([500_000, 1_500_000])("sends a replay of %i restless ticks to ouro watch", (ticks) => {
  expect(() => replayLink(tooLongForLink(ticks), BASE)).toThrow(/too long for a link.*"ouro watch FILE"/);
});
