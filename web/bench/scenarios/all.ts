// Every scenario, in the order in which they run.

import { batchRules, observe } from "./batch-rules.ts";
import { arena, batch, storm } from "./crowds.ts";
import { expert } from "./expert.ts";
import { floods } from "./flood.ts";
import { ahead, turn } from "./look-ahead.ts";
import { leak, memory } from "./memory.ts";
import { columns, count, food, game, rows, snapshot, step } from "./one-snake.ts";
import { hash, reset, save } from "./open-board.ts";
import { specials } from "./own-rules.ts";
import { record, solo, sprint, stepRecord, stepTwo } from "./rules.ts";
import { twists } from "./twists.ts";

export const SCENARIOS = [
  ...[rows, columns, game, food, count, step, snapshot],
  ...[specials, sprint, solo, record, stepRecord, stepTwo],
  ...twists,
  ...[hash, reset, save, ...floods],
  ...[ahead, turn, expert, memory, leak],
  ...[batch, ...batchRules, observe, arena, storm],
];

export type ScenarioName = (typeof SCENARIOS)[number]["name"];

export const SCENARIO_NAMES: readonly ScenarioName[] = SCENARIOS.map(({ name }) => name);
