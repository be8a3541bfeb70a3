// From a replay's link to a screen: the viewer, practice from any tick, or a race against its ghost.

import { checkWhole } from "../../engine/checks.ts";
import { mustBe } from "../../engine/error.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { readReplay } from "../../engine/replay/read.ts";
import { GAMES } from "../games.ts";
import { text } from "../language/index.ts";
import { numberIn } from "../link.ts";
import type { GameRoute, Screen, Visit } from "../route.ts";
import { inSlices } from "../slices.ts";
import type { LoadedReplay } from "./controls.tsx";
import { replayIn } from "./link.ts";
import { servedReplay } from "./served.ts";
import { openPractice, openRace } from "./takeover.tsx";
import { openViewer } from "./viewer.tsx";

/** By text, those whose screens were left in this very task. A restart, or a takeover, need not check one again. */
const justLeft = new Map<string, LoadedReplay>();

function* check(playback: Playback, { signal, showProgress }: Visit): Generator<void, void> {
  for (const _ of playback.prepare()) {
    signal.throwIfAborted();
    showProgress(text.replays.checking, Math.min(0.99, playback.checkedTicks / playback.ticks));
    yield;
  }
}

async function load(source: string, visit: Visit): Promise<LoadedReplay> {
  const replay = readReplay(source);
  const playback = new Playback(replay);
  try {
    const screens = await GAMES[playback.game.kind].loadScreens();
    await inSlices(check(playback, visit));
    visit.signal.throwIfAborted();
    return { replay, playback, screens };
  } catch (error) {
    playback.dispose();
    throw error;
  }
}

function show(source: string, loaded: LoadedReplay, visit: Visit): Screen {
  const { as, from, tick, snake, ...link } = visit.link;
  justLeft.delete(source);
  visit.signal.addEventListener("abort", () => {
    justLeft.set(source, loaded);
    queueMicrotask(() => justLeft.delete(source) && loaded.playback.dispose());
  });
  const { ticks, roundResult } = loaded.playback;
  const at = (): number => checkWhole(tick === undefined ? "from" : "tick", numberIn(tick ?? from) ?? 0, 0, ticks);
  if (as === "race") return openRace(visit, loaded, link);
  if (as === "practice") return openPractice(visit, loaded, link, at());
  if (as !== undefined) throw mustBe("as", '"race" or "practice"', as);
  return openViewer(visit, loaded, link, {
    at: tick === undefined && from === "end" ? from : at(),
    isPaused: tick !== undefined,
    snake: checkWhole("snake", numberIn(snake) ?? 0, 0, (roundResult?.scores.length ?? 1) - 1),
  });
}

function open(source: string, visit: Visit): Screen | Promise<Screen> {
  const loaded = justLeft.get(source);
  return loaded ? show(source, loaded, visit) : load(source, visit).then((fresh) => show(source, fresh, visit));
}

export const replay: GameRoute = {
  open(visit) {
    const { link, signal } = visit;
    const source = link.served === undefined ? replayIn(link) : servedReplay(link.served, signal);
    return typeof source === "string" ? open(source, visit) : source.then((fetched) => open(fetched, visit));
  },
};
