import type { Game } from "../../engine/index.ts";

type Finish = Pick<Game, "score" | "status" | "tick">;

/** The higher score wins. Between equal ones a win counts, and then the sooner win, as in a level with a goal. */
export function verdictOf(own: Finish, ghost: Finish): "won" | "lost" | "tied" {
  const wonAt = ({ status, tick }: Finish): number => (status === "won" ? tick : Number.MAX_SAFE_INTEGER);
  const lead = own.score - ghost.score || wonAt(ghost) - wonAt(own);
  return lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
}
