import type { GameModule } from "../../shell/cabinet.ts";
import { SNAKE_TUNE } from "../sounds.ts";
import { Race } from "./race.ts";
import { ShowpieceSession } from "./session.tsx";

const SIDE = 4096;
const LENGTH = 6_000_000;
const FOODS = 2000;

export const showpiece: GameModule = {
  tune: SNAKE_TUNE,
  open: async () => new ShowpieceSession(await Race.prepare(SIDE, LENGTH, FOODS)),
};
