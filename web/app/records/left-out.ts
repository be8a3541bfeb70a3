// What this browser holds that the page cannot show and an export cannot carry.

import { text } from "../language/index.ts";
import { type Fault, isBackupKey, PREFIX } from "../storage/format.ts";
import { unfinishedFaults } from "../storage/games.ts";
import { recordFaults } from "./best-games.ts";
import { CARRIED } from "./carried.ts";

const words = text.records.leftOut;

function namesSetAside(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX) && isBackupKey(key))
      .map((key) => key.split(".")[1]);
  } catch {
    return [];
  }
}

/** A sentence for each cause. */
export async function leftOut(): Promise<string[]> {
  const faults: (readonly [string, Fault | undefined])[] = [
    ...CARRIED.map((each) => [each.name, each.fault()] as const),
    ...unfinishedFaults().map((fault) => ["game", fault] as const),
    ...(await recordFaults()).map((fault) => ["records", fault] as const),
    ...namesSetAside().map((name) => [name, "unreadable"] as const),
  ];
  return (["newer", "unreadable"] as const).flatMap((cause) => {
    const names = new Set(faults.filter(([, fault]) => fault === cause).map(([name]) => words.part(name)));
    return names.size > 0 ? words[cause](text.list([...names])) : [];
  });
}
