// What a run is to measure, by its flags.

import { createHash } from "node:crypto";
import type { Scenario } from "../../web/bench/contender.ts";
import type { Report } from "../../web/bench/report.ts";
import { type Job, planJobs, SHORT_SET } from "../../web/bench/runner.ts";
import { SCENARIOS, type ScenarioName } from "../../web/bench/scenarios/all.ts";
import { ownRules } from "../../web/bench/scenarios/own-rules.ts";
import { LEAST_SIDE } from "../../web/bench/workloads/snake.ts";
import { type GameFlags, gameFrom } from "../snake/flags.ts";

export interface Choice {
  readonly all?: boolean;
  readonly scenarios?: ScenarioName[];
  readonly sizes?: number[];
  readonly threads?: number;
}

export interface Task {
  readonly scenario: Scenario<Job["scenario"]>;
  readonly size: number;
  readonly rules?: string;
}

/** A scenario that was named must have something to measure. */
function chosenJobs({ scenarios, sizes }: Choice): Job[] {
  const jobs = planJobs(scenarios, sizes);
  const named = SCENARIOS.filter(({ name }) => scenarios?.includes(name));
  const boards = named.filter(({ hasOwnSizes }) => !hasOwnSizes);
  if (sizes && scenarios && boards.length === 0) throw new Error(`--sizes are boards, which ${scenarios[0]} has not`);
  const idle = named.find(({ name }) => !jobs.some(({ scenario }) => scenario === name));
  if (idle) throw new Error(`the scenario ${idle.name} takes sizes up to ${idle.largestSize}, and --sizes has none`);
  const unused = scenarios && sizes?.find((size) => boards.every(({ largestSize }) => size > largestSize));
  if (unused) throw new Error(`--sizes has ${unused}, which is too large for each of --scenarios`);
  return jobs;
}

function takesSize({ sizes, hasOwnSizes, largestSize }: Scenario, size: number): boolean {
  return sizes.includes(size) || (!hasOwnSizes && size % 2 === 0 && size >= LEAST_SIDE && size <= largestSize);
}

/** A saved job that no scenario can run is passed over. */
function tasksOf(jobs: readonly Job[]): Task[] {
  return jobs.flatMap(({ scenario: name, size }) => {
    const scenario = SCENARIOS.find((each) => each.name === name);
    return scenario && takesSize(scenario, size) ? { scenario, size } : [];
  });
}

/** The same for the same flags in any order. A level goes by what it holds, since a file may be renamed or edited. */
function nameRules(flags: GameFlags, resolved: object): string {
  const digest = createHash("sha256").update(JSON.stringify({ ...resolved, seed: 0 }));
  const named = Object.entries(flags).map(([name, value]) => {
    if (name === "level") return `level ${digest.digest("hex").slice(0, 8)}`;
    if (typeof value === "boolean") return value ? name : `no ${name}`;
    return `${name} ${Array.isArray(value) ? [...new Set(value)].sort() : value}`;
  });
  return named.sort().join(", ");
}

async function ownTask(flags: GameFlags): Promise<Task> {
  const { options, game } = await gameFrom(flags);
  const rules = nameRules(flags, game.options);
  game.dispose();
  const scenario = ownRules(options);
  return { scenario, size: scenario.sizes[0], rules };
}

/** With nothing chosen and no rules, it is what `saved` measured, or else the short set. */
export async function planTasks(choice: Choice, flags: GameFlags, saved?: Report): Promise<Task[]> {
  const { all, scenarios, sizes, threads } = choice;
  const hasRules = Object.keys(flags).length > 0;
  if (hasRules && sizes && !scenarios && !all)
    throw new Error("--sizes is for the scenarios; give your own rules --width and --height");
  const usual = hasRules ? [] : (saved?.measurements ?? SHORT_SET);
  const tasks = tasksOf(all || scenarios || sizes ? chosenJobs(choice) : usual);
  if (hasRules) tasks.push(await ownTask(flags));
  if (tasks.length === 0) {
    const rules = saved?.measurements.find((each) => each.rules)?.rules;
    throw new Error(rules ? `give the saved run's rules again, as flags: ${rules}` : "no scenario takes these sizes");
  }
  if (threads && !tasks.some(({ scenario }) => scenario.name === "batch"))
    throw new Error("--threads is for the scenario batch: name it in --scenarios");
  return tasks;
}
