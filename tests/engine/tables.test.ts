// The tables of rules and foods are stored formats: replays, levels, links and record keys depend on their order and units.

import { expect, onTestFinished, test } from "vitest";
import { FoodKind, PieceKind, SetupWord } from "../../assembly/layout.ts";
import { createSnake, formatLevel, parseLevel, playReplay, Seen } from "../../web/engine/index.ts";
import { FOOD_KINDS, FOODS, specialKinds } from "../../web/engine/snake/foods.ts";
import { PIECE_MARKS, pieceOf, traitsOf } from "../../web/engine/snake/listed-pieces.ts";
import { RULE_ROWS, RULES, SWITCHES } from "../../web/engine/snake/rules.ts";
import { toSetup } from "../../web/engine/snake/setup.ts";
import { expectRefusal } from "../support/refusals.ts";

/** A rule's name, a value, its field in a replay, and the core's word for it. */
const PINNED = [
  ["width", 30, "30", 30],
  ["height", 20, "20", 20],
  ["border", true, "true", 1],
  ["wrap", true, "true", 1],
  ["tickMs", 90, "90", 90],
  ["fastestTickMs", 40, "40", 40],
  ["food", 3, "3", 3],
  ["specials", ["ghost", "gold"], "ghost,gold", 0b100_0010],
  ["obstacles", true, "25", 25],
  ["walls", true, "true", 1],
  ["portals", true, "5", 5],
  ["sprint", true, "60", 60_000],
  ["peaceful", true, "true", 1],
  ["goal", 9, "9", 9],
  ["arena", true, "true", 1],
];
const TWISTS = ["flipping", "tunnels", "flying", "shields", "keys", "crates", "statues", "dark", "trail"];

test("the rules keep their order and units, in replays and in the core", () => {
  const options = Object.fromEntries(PINNED.map(([name, value]) => [name, value]));
  using game = createSnake({ ...options, record: true });
  const { words } = toSetup(options);
  expect(game.replay().replaceAll("\n", "")).toContain(PINNED.map(([name, , text]) => `${name}=${text};`).join(""));
  expect(RULE_ROWS.map(([name, { word }]) => [name, words[word]])).toEqual([
    ...PINNED.map(([name, , , word]) => [name, word]),
    ...TWISTS.map((name) => [name, 0]),
  ]);
  expect(new Set(RULE_ROWS.map(([, { word }]) => SetupWord[word])).size).toBe(RULE_ROWS.length);
});

test.for(TWISTS)("the twist %s has its field in a replay, and its word in the core", (name) => {
  using game = createSnake({ [name]: true, record: true });
  expect(game.replay().replaceAll("\n", "")).toContain(`food=1;${name}=true;starts=`);
  expect(toSetup({ [name]: true }).words[SetupWord[name]]).toBe(1);
});

test("the pieces keep their order and marks, and are the core's", () => {
  const kinds = Array.from(PIECE_MARKS, (mark) => `${mark} ${PieceKind[traitsOf(pieceOf(mark, { x: 0, y: 0 }, 0))]}`);
  expect(kinds).toEqual(["( key", ") chest", "& crate", "_ mark", "| stone", ": cracked"]);
});

test("the switches keep the order of links and record keys", () => {
  expect(SWITCHES).toEqual(["specials", "wrap", "obstacles", "walls", "portals", "sprint", "peaceful", ...TWISTS]);
});

test.for(SWITCHES)("the switch %s passes through a level's text and a replay", (name) => {
  const level = parseLevel(formatLevel({ ...parseLevel("......\n.>....\n......\n......"), rules: { [name]: true } }));
  using game = createSnake({ level, record: true });
  using replayed = playReplay(game.replay());
  expect(RULES[name].toWord(game.options[name])).toBeGreaterThan(0);
  expect(replayed.options[name]).toEqual(game.options[name]);
});

test("a row excludes only rules that there are", () => {
  expect(Object.keys(RULES)).toEqual(expect.arrayContaining(RULE_ROWS.flatMap(([, { excludes = [] }]) => excludes)));
});

test("two rules that cannot go together are refused by name, wherever each came from", () => {
  const { excludes } = RULES.walls;
  RULES.walls.excludes = ["specials"];
  onTestFinished(() => {
    RULES.walls.excludes = excludes;
  });
  expectRefusal(() => createSnake({ mode: "mason", specials: true }), "walls cannot go with specials");
  expect(() => createSnake({ mode: "mason", specials: [] }).dispose()).not.toThrow();
  expect(() => createSnake({ mode: "chaos", walls: false }).dispose()).not.toThrow();
});

test("the foods keep their order, marks and bytes, and are the core's", () => {
  expect(FOOD_KINDS.map((kind) => `${FoodKind[kind]} ${kind} ${FOODS[kind].mark} ${Seen[kind]}`)).toEqual([
    "0 apple * 3",
    "1 gold $ 9",
    "2 fast + 10",
    "3 slow - 11",
    "4 shrink % 12",
    "5 flip ~ 13",
    "6 ghost ? 14",
    "7 poison ! 15",
    "8 key ( 16",
  ]);
  expect(FOOD_KINDS.map((kind) => FoodKind[kind])).toEqual([...Array(FoodKind.count).keys()]);
  expect(specialKinds(true)).toEqual(["gold", "fast", "slow", "shrink", "flip", "ghost", "poison"]);
});
