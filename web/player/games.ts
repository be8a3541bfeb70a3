import type { Game } from "../engine/index.ts";
import type { GameDefinition } from "./definition.ts";

const DEFINITIONS: Record<Game["kind"], () => Promise<GameDefinition>> = {
  snake: async () => (await import("./snake/definition.ts")).SNAKE,
  shooter: async () => (await import("./shooter/definition.ts")).SHOOTER,
};

/** A game's pictures and music are fetched only when it is wanted. */
export function loadDefinition(kind: Game["kind"]): Promise<GameDefinition> {
  return DEFINITIONS[kind]();
}
