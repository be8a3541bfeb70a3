import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./project.ts";

/** The text of a page's code blocks in one language. */
export function blocksIn(page: string, language: string): string[] {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter(([, tag]) => tag === language).map(([, , text]) => text);
}
