import { Option } from "commander";
import { alternatives } from "../../web/engine/checks.ts";
import { mustBe } from "../../web/engine/error.ts";
import type { SnakeRules } from "../../web/engine/index.ts";
import { SPECIAL_KINDS } from "../../web/engine/snake/foods.ts";

/** `createSnake` holds the number to its limits, some of which depend on the board. */
function countOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    if (!/^\d{1,15}$/.test(text)) throw mustBe(`--${option.name()}`, "a whole number", text);
    return Number(text);
  });
}

function parseSpecials(text: string): SnakeRules["specials"] {
  const words = text.toLowerCase().split(/[\s,]+/);
  if (words.length === 1 && (words[0] === "all" || words[0] === "none")) return words[0] === "all";
  return words.map((word) => {
    const kind = SPECIAL_KINDS.find((name) => name === word);
    if (!kind) throw mustBe("--specials", `"all", "none" or a list of ${alternatives(SPECIAL_KINDS)}`, word);
    return kind;
  });
}

/** Foods, switches and the goal. Each switch has a `--no-` form, to take it out of a mode or a level. */
export function ruleOptions(): Option[] {
  const switches = [
    new Option("--wrap", "the edges lead round to the other side"),
    countOption("--obstacles [count]", "scattered walls"),
    new Option("--walls", "a new wall for each food"),
    countOption("--portals [pairs]", "scattered portals"),
    countOption("--sprint [seconds]", "the game ends after this much game time (default: 60)"),
    new Option("--peaceful", "a move that would kill is not made"),
  ];
  return [
    new Option("--specials [kinds]", `all, none, or some of ${SPECIAL_KINDS.join(",")}`).argParser(parseSpecials),
    ...switches,
    ...switches.map((option) => new Option(`--no-${option.name()}`).hideHelp()),
    countOption("--goal <score>", "the game is won at this score"),
  ];
}
