// The benchmark's findings and its answer, in words.

import { answerOf, type Finding, findingOf, type Lead, type Overall } from "../../web/bench/answer.ts";
import { duration, figure } from "../../web/bench/format.ts";
import type { ContenderName } from "../../web/bench/measure.ts";
import type { Report } from "../../web/bench/report.ts";
import type { Job } from "../../web/bench/runner.ts";
import { type Estimate, inverse } from "../../web/bench/statistics.ts";
import { COMMAND_LIMITS } from "../limits.ts";

const RIVALS: Readonly<Record<ContenderName, string>> = {
  core: "the core",
  native: "native code",
  javascript: "tuned JavaScript",
  tutorial: "a tutorial's JavaScript",
  pairs: "JavaScript that tries every pair",
  threads: "the threads together",
  restore: "step and restore",
  plain: "the plain rules",
  small: "the same on 64²",
};

/** Rounds so many times as long about halve an interval. */
const MORE_TIME = 4;

const list = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

export function nameOf({ scenario, size }: Job): string {
  return `${scenario} at ${size}`;
}

export function namesOf(jobs: readonly Job[]): string {
  return list(jobs.map(nameOf));
}

export function interval({ low, high }: Pick<Estimate, "low" | "high">): string {
  return `${figure(low)} to ${figure(high)}`;
}

function takes(lead: Lead): string {
  const time = inverse(lead);
  return `takes ${figure(time.value)}× the time of ${RIVALS[lead.over]} (${interval(time)})`;
}

function race(lead: Lead): string {
  const speed = `${figure(lead.value)}× as fast`;
  return {
    faster: `The core is ${speed} as ${RIVALS[lead.over]} (${interval(lead)}).`,
    slower: `The core ${takes(lead)}.`,
    inconclusive: `Against ${RIVALS[lead.over]} it is inconclusive: ${speed} (${interval(lead)}).`,
  }[lead.verdict];
}

/** The core beside itself at other work is a cost, told as a time whatever the verdict. */
function cost(lead: Lead): string {
  return `It ${takes(lead)}${lead.verdict === "inconclusive" ? ", which is inconclusive" : ""}.`;
}

export function findingSentences({ ns, unit, javascript, native, others }: Finding): string[] {
  const sentences = [...[javascript, native].flatMap((lead) => (lead ? race(lead) : [])), ...others.map(cost)];
  return javascript || native ? sentences : [`A ${unit} takes ${duration(ns)}.`, ...sentences];
}

/** The ends of the range, by name. `ratioOf` is the figure that the sentence gives. */
function across({ count, faster, slower, inconclusive }: Overall, ratioOf: (finding: Finding) => number): string {
  if (count === 1) return "";
  const ranked = [...faster, ...slower, ...inconclusive].sort((a, b) => ratioOf(a) - ratioOf(b));
  const [least, most] = [ranked[0], ranked[count - 1]].map((end) => `${figure(ratioOf(end))}× in ${nameOf(end)}`);
  return `: the median of ${count} measurements, from ${least} to ${most}`;
}

function isUndecided({ count, inconclusive }: Overall): boolean {
  return inconclusive.length === count;
}

function againstJavascript(overall: Overall): string[] {
  if (isUndecided(overall)) return ["On this machine the core could not be told from the best JavaScript."];
  const { median, slower } = overall;
  const range = across(overall, ({ javascript }) => javascript?.value ?? 1);
  const losses = slower.flatMap(({ javascript, ...job }) =>
    javascript ? `${nameOf(job)} (${figure(1 / javascript.value)}× the time)` : [],
  );
  return [
    `On this machine the core is ${figure(median)}× as fast as the best JavaScript${range}.`,
    losses.length > 0 ? `It loses to JavaScript in ${list(losses)}.` : "No measurement shows it losing to JavaScript.",
  ];
}

function againstNative(overall: Overall): string {
  if (isUndecided(overall)) return "It could not be told from native code.";
  const range = across(overall, ({ native }) => 1 / (native?.value ?? 1));
  return `It takes ${figure(1 / overall.median)}× the time of native code${range}.`;
}

/** What to do about an interval that straddles its line. */
export function advice(timeMs: number): string {
  const longer = Math.min(timeMs * MORE_TIME, COMMAND_LIMITS.bench.timeMs);
  return `Close other programs and measure again${longer > timeMs ? ` with --time ${longer}` : ""}.`;
}

function isInconclusive({ javascript, native, others }: Finding): boolean {
  return [javascript, native, ...others].some((lead) => lead?.verdict === "inconclusive");
}

export function answerSentences({ measurements, timeMs, partial, planned }: Report): string[] {
  const { javascript, native } = answerOf(measurements);
  const findings = measurements.flatMap((measurement) => findingOf(measurement) ?? []);
  const [headline, ...losses] = javascript ? againstJavascript(javascript) : [];
  const singled = findings.filter(({ scenario }) => !javascript || scenario === "own");
  const open = findings.filter(isInconclusive);
  return [
    partial && `This run is partial: it ended after ${measurements.length} of ${planned} measurements.`,
    findings.length > 0 ? headline : "Nothing could be measured.",
    native && againstNative(native),
    ...losses,
    ...singled.map((finding) => `${nameOf(finding)}: ${findingSentences(finding).join(" ")}`),
    open.length > 0 && `Too close to call, against one contender or more: ${namesOf(open)}. ${advice(timeMs)}`,
  ].filter((sentence) => typeof sentence === "string");
}
