import type { Awaitable, Entrant, Memory, Trial } from "../scenario.ts";
import { describeBoard } from "./board.ts";
import type { Course } from "./course.ts";
import type { Contender, Player } from "./player.ts";

type Script = (player: Player) => Awaitable<Pick<Trial, "perform" | "outcome">>;

export async function boardInWords(player: Player): Promise<string> {
  return describeBoard(await player.board());
}

/** Every contender on one course, doing what `script` says. */
export function entrantsOn(course: Course, contenders: readonly Contender[], script: Script): Entrant[] {
  return contenders.map(({ name, slow, open }) => ({
    name,
    slow,
    async open() {
      const player = await open(course);
      const memory = (): Memory => ({ bytesPerCell: player.bytes / course.lap.length });
      try {
        return { ...(await script(player)), memory, close: () => player.close() };
      } catch (error) {
        await player.close();
        throw error;
      }
    },
  }));
}

/** Round and round the course, through `run` or `step`. */
export function lapping(course: Course, contenders: readonly Contender[], method: "run" | "step"): Entrant[] {
  return entrantsOn(course, contenders, (player) => {
    let played = 0;
    return {
      async perform(ticks) {
        played += ticks;
        return { ms: await player[method](ticks), units: ticks };
      },
      async outcome() {
        // After whole laps the board is the first one again, which standing still would match.
        if (played % course.lap.length === 0) await player[method](1);
        return boardInWords(player);
      },
    };
  });
}

/** A won board is full however it came about, so one from on the way there is compared too. */
export async function endAndMiddle(player: Player, ticksToMiddle: number): Promise<string> {
  const end = await boardInWords(player);
  await player.replay(1, ticksToMiddle);
  return `${end}, by way of ${await boardInWords(player)}`;
}
