// Requests of Battlesnake's API for tests.

/** From text such as "1,2 1,3". */
export const points = (text: string) =>
  (text.match(/-?\d+,-?\d+/g) ?? []).map((pair) => ({ x: Number(pair.split(",")[0]), y: Number(pair.split(",")[1]) }));

/** Each snake is its body, or its body and health. Their ids are a, b, c and so on. */
export function request(
  snakes,
  { name = "standard", food = "", hazards = "", width = 7, height = 7, ...settings } = {},
) {
  const listed = snakes.map((snake, index) => {
    const [body, health = 50] = [snake].flat();
    return { id: "abcdefgh"[index], health, body: points(body) };
  });
  return {
    game: { ruleset: { name, settings } },
    board: { width, height, food: points(food), hazards: points(hazards), snakes: listed },
  };
}

/** With every field that the official engine sends. */
export function fullRequest() {
  const snake = (id: string, text: string) => {
    const body = points(text);
    const customizations = { color: "#102030", head: "fang", tail: "hook" };
    const labels = { id, name: `<b>${id}</b> 🐍`, latency: "42", shout: "hi", squad: "", customizations };
    return { ...labels, health: 61, body, head: body[0], length: body.length };
  };
  const snakes = [snake("__proto__", "1,1 1,0 0,0"), snake("7", "5,3 5,4 5,4")];
  const settings = {
    ...{ foodSpawnChance: 15, minimumFood: 1, hazardDamagePerTurn: 14, hazardMap: "", hazardMapAuthor: "" },
    royale: { shrinkEveryNTurns: 25 },
    squad: { allowBodyCollisions: true, sharedElimination: true, sharedHealth: true, sharedLength: true },
  };
  const ruleset = { name: "standard", version: "cli", settings };
  return {
    game: { id: "g1", ruleset, map: "standard", timeout: 400, source: "league" },
    turn: 17,
    board: { width: 7, height: 5, food: points("3,3"), hazards: points("6,0 2,2 6,0"), snakes },
    you: snakes[1],
  };
}
