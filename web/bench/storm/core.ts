import { bulletViews, createStorm } from "../../engine/shooter/views.ts";
import { timed } from "../snake/player.ts";
import { describeSides, type Sky, type StormPlayer } from "./player.ts";

export function openCoreStorm({ bullets, seed }: Sky): StormPlayer {
  const storm = createStorm(bullets, seed);
  return {
    run: (ticks) => timed(() => storm.run(ticks)),
    describe: () => describeSides(bulletViews(storm)),
    close: () => storm.dispose(),
  };
}
