import { arena } from "./arena.ts";
import { batch } from "./batch.ts";
import { columns } from "./columns.ts";
import { count, food } from "./food.ts";
import { game } from "./game.ts";
import { leak } from "./leak.ts";
import { memory } from "./memory.ts";
import { rows } from "./rows.ts";
import { snapshot } from "./snapshot.ts";
import { step } from "./step.ts";
import { storm } from "./storm.ts";

export const SCENARIOS = [rows, columns, game, food, count, step, snapshot, memory, leak, batch, arena, storm];

export type ScenarioName = (typeof SCENARIOS)[number]["name"];

export const SCENARIO_NAMES: readonly ScenarioName[] = SCENARIOS.map(({ name }) => name);
