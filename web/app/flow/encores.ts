import { OuroError } from "../../engine/index.ts";
import type { Encore } from "../cabinet.ts";
import { explain } from "../failures.ts";
import { text } from "../language/index.ts";
import type { Arcade } from "./arcade.ts";
import type { Play } from "./visit.ts";

async function perform(arcade: Arcade, play: Play, encore: Encore): Promise<void> {
  arcade.stay();
  try {
    const act = await encore.load();
    if (arcade.play !== play) return;
    const link = act(play.session.game.replay());
    if (link) arcade.stepAside(link);
  } catch (error) {
    arcade.showNotice(error instanceof OuroError ? text.failure.noReplay(error.message) : explain(error));
  }
}

/** What else can be done with the game on screen, once it has ended. */
export function encoresOf(arcade: Arcade): (Encore & { act(): void })[] {
  const { cabinets, screen, play } = arcade;
  if (screen !== "over" || !play || play.session.playsItself) return [];
  return cabinets
    .flatMap((cabinet) => cabinet.encores ?? [])
    .map((encore) => ({ ...encore, act: () => void perform(arcade, play, encore) }));
}
