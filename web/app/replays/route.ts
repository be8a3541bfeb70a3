// From a replay's link to a screen: the viewer, practice from any tick, or a race against its ghost.

import { checkWhole } from "../../engine/checks.ts";
import { mustBe } from "../../engine/error.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { readReplay } from "../../engine/replay/read.ts";
import type { ServedGame } from "../../engine/served-match.ts";
import { GAMES } from "../games.ts";
import { text } from "../language/index.ts";
import { numberIn } from "../link.ts";
import { fetchGame, snakeOfInterest } from "../match/served.ts";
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

function show(source: string, loaded: LoadedReplay, visit: Visit, match?: ServedGame): Screen {
  const { as, from, tick, snake, ...link } = visit.link;
  justLeft.delete(source);
  visit.signal.addEventListener("abort", () => {
    justLeft.set(source, loaded);
    queueMicrotask(() => justLeft.delete(source) && loaded.playback.dispose());
  });
  const { ticks, roundResult } = loaded.playback;
  const at = (): number => checkWhole(tick === undefined ? "from" : "tick", numberIn(tick ?? from) ?? 0, 0, ticks);
  if (as === "race") return openRace(visit, loaded, link);
  const named = numberIn(snake) ?? (match ? snakeOfInterest(match.seats, link) : 0);
  const followed = checkWhole("snake", named, 0, (roundResult?.scores.length ?? 1) - 1);
  if (as === "practice") return openPractice(visit, loaded, link, { tick: at(), snake: followed });
  if (as !== undefined) throw mustBe("as", '"race" or "practice"', as);
  return openViewer(visit, loaded, link, {
    match,
    at: tick === undefined && from === "end" ? from : at(),
    isPaused: tick !== undefined,
    snake: followed,
  });
}

function open(source: string, visit: Visit, match?: ServedGame): Screen | Promise<Screen> {
  const loaded = justLeft.get(source);
  const showLoaded = (found: LoadedReplay): Screen => show(source, found, visit, match);
  return loaded ? showLoaded(loaded) : load(source, visit).then(showLoaded);
}

export const replay: GameRoute = {
  open(visit) {
    const { link, signal } = visit;
    if (link.match !== undefined) return fetchGame(link, signal).then((game) => open(game.replay, visit, game));
    const source = link.served === undefined ? replayIn(link) : servedReplay(link.served, signal);
    return typeof source === "string" ? open(source, visit) : source.then((fetched) => open(fetched, visit));
  },
};
