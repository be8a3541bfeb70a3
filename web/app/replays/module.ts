import { checkWhole } from "../../engine/checks.ts";
import { mustBe } from "../../engine/error.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import type { GameModule, Link, Session } from "../cabinet.ts";
import { numberIn } from "../link.ts";
import { replayIn, replayLink } from "./link.ts";
import { borrowReel, type Reel, returnReel } from "./reel.ts";
import { showShare } from "./screens/share.tsx";
import { practise, race } from "./takeover.tsx";
import { Viewer } from "./viewer.tsx";

function stage(reel: Reel, { as, from, ...link }: Link, mixer: Mixer): Session {
  try {
    const tick = (): number => checkWhole("from", numberIn(from) ?? 0, 0, reel.playback.ticks);
    if (as === "race") return race(reel, link, mixer);
    if (as === "practice") return practise(reel, link, tick(), mixer);
    if (as !== undefined) throw mustBe("as", '"race" or "practice"', as);
    return new Viewer(reel, link, from === "end" ? from : tick(), mixer);
  } catch (error) {
    returnReel(reel);
    throw error;
  }
}

export const replays: GameModule = {
  open: (link, mixer) => {
    const reel = borrowReel(replayIn(link));
    return reel instanceof Promise ? reel.then((checked) => stage(checked, link, mixer)) : stage(reel, link, mixer);
  },
};

export function linkToEnd(replay: string): Link {
  return { ...replayLink(replay), from: "end" };
}

export { showShare };
