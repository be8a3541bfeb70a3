import type { Arcade } from "./arcade.ts";
import type { Encore } from "./cabinet.ts";

/** What else can be done with the game on screen, once it has ended. */
export function encoresOf({ cabinets, screen, play }: Arcade): (Encore & { act(): void })[] {
  if (screen !== "over" || !play || play.session.playsItself) return [];
  const back = play.session.ending?.next?.link ?? play.link;
  return cabinets
    .flatMap((cabinet) => cabinet.encores ?? [])
    .map((encore) => ({ ...encore, act: () => encore.act(play.session, back) }));
}
