import type { GameModule } from "../../cabinet.ts";
import { Race } from "./race.ts";
import { ShowpieceSession } from "./session.tsx";

const SIDE = 4096;
const LENGTH = 6_000_000;
const FOODS = 2000;

export const showpiece: GameModule = {
  open: async () => new ShowpieceSession(await Race.prepare(SIDE, LENGTH, FOODS)),
};
