// Puts the benchmark's findings in the page's language.

import { text, wordFor } from "../../app/language/index.ts";
import { type Answer, answerOf, type Finding, type Lead } from "../answer.ts";
import { duration, figure } from "../format.ts";
import type { Job, Measurement } from "../runner.ts";
import { type Estimate, inverse } from "../statistics.ts";

type ScenarioName = Job["scenario"];

const words = text.bench;

function isBatchWithRule(name: ScenarioName): name is Extract<ScenarioName, `batch-${string}`> {
  return name.startsWith("batch-");
}

function hasOwnWords(name: ScenarioName): name is ScenarioName & keyof typeof words.scenarios {
  return name in words.scenarios;
}

function isTwistTick(name: ScenarioName): name is Extract<ScenarioName, `twist-${string}`> {
  return name.startsWith("twist-");
}

export function describeScenario(name: ScenarioName): { readonly name: string; readonly about: string } {
  if (isTwistTick(name))
    return { name: wordFor(text.snakeModes.switches, name.slice("twist-".length)), about: words.twistAbout };
  if (hasOwnWords(name)) return words.scenarios[name];
  const rule = wordFor(text.snakeModes.switches, name.slice("batch-".length));
  return { name: words.batchWith(rule), about: words.scenarios.batch.about };
}

export function sizeOf({ scenario, size }: Job): string {
  return words.size(isBatchWithRule(scenario) ? "batch" : scenario, size);
}

export function nameOf(job: Job): string {
  return words.job(describeScenario(job.scenario).name, sizeOf(job));
}

export function intervalOf({ low, high }: Pick<Estimate, "low" | "high">): string {
  return `${figure(low)}–${figure(high)}`;
}

export function timesOf(estimate: Estimate): string {
  return words.timesWithin(figure(estimate.value), intervalOf(estimate));
}

/** A loss is told as a multiple of the time, so that the larger figure is always the wider gap. */
export function sentenceOf(subject: string, lead: Omit<Lead, "over">, rival: string): string {
  return words.verdicts[lead.verdict](subject, timesOf(lead.verdict === "slower" ? inverse(lead) : lead), rival);
}

export function sentencesOf({ javascript, native, others, ns, unit }: Finding): string[] {
  const told = (subject: string, lead: Lead): string => sentenceOf(subject, lead, words.contenders[lead.over]);
  const all = [
    ...[javascript, native].flatMap((lead) => (lead ? told(words.contenders.core, lead) : [])),
    ...others.map((lead) => told(words.itself, lead)),
  ];
  return all.length > 0 ? all : [words.alone(words.perUnit[unit], duration(ns))];
}

export interface Summary {
  readonly rival: keyof Answer;
  readonly headline: string;
  readonly remarks: readonly string[];
  readonly hasDoubts: boolean;
}

/** The answer against each rival that ran. */
export function summariesOf(measurements: readonly Measurement[]): Summary[] {
  const answer = answerOf(measurements);
  return (["javascript", "native"] as const).flatMap((rival) => {
    if (!answer[rival]) return [];
    const { median, least, most, count, slower, inconclusive } = answer[rival];
    const names = [words.contenders.core, rival === "native" ? words.contenders.native : words.answer.javascript];
    const verdict = inconclusive.length === count ? "inconclusive" : median < 1 ? "slower" : "faster";
    const times = words.times(figure(verdict === "slower" ? 1 / median : median));
    const [lowest, highest] = verdict === "slower" ? [1 / most, 1 / least] : [least, most];
    const listed = (findings: readonly Finding[]): string => text.list(findings.map(nameOf));
    const remarks = [
      count > 1 && words.answer.median(count, words.times(figure(lowest)), words.times(figure(highest))),
      slower.length > 0 && words.answer.loses(listed(slower)),
      inconclusive.length > 0 && words.answer.unclear(listed(inconclusive)),
      slower.length + inconclusive.length === 0 && words.answer.wins,
    ];
    return {
      rival,
      headline: words.verdicts[verdict](names[0], times, names[1]),
      remarks: remarks.filter((remark) => remark !== false),
      hasDoubts: inconclusive.length > 0,
    };
  });
}
