// Battlesnake's turn on plain lists, with y counting upwards and no new food. The core is held equal to it.

const STEPS = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] };

export const isSame = (a, b) => a.x === b.x && a.y === b.y;

function moved({ x, y }, move, { width, height }, wrap) {
  const to = { x: x + STEPS[move][0], y: y + STEPS[move][1] };
  return wrap ? { x: (to.x + width) % width, y: (to.y + height) % height } : to;
}

/** `moves` is by id. Each snake that was on the board comes back, with a `cause` if it has died. */
export function playTurn({ game: { ruleset }, board }, moves) {
  const wrap = ruleset.name === "wrapped";
  const snakes = board.snakes.map(({ id, health, body: old }) => {
    const onwards = Object.keys(STEPS).find((way) => old[1] && isSame(moved(old[1], way, board, wrap), old[0]));
    const head = moved(old[0], moves[id] ?? onwards ?? "up", board, wrap);
    const body = [head, ...old.slice(0, -1)];
    if (board.food.some((food) => isSame(food, head))) return { id, health: 100, body: [...body, body.at(-1)] };
    const hazards = board.hazards.filter((hazard) => isSame(hazard, head)).length;
    const left = Math.min(100, health - 1 - hazards * ruleset.settings.hazardDamagePerTurn);
    if (left <= 0) return { id, health: 0, body, cause: hazards > 0 ? "hazard" : "starved" };
    const isOff = head.x < 0 || head.y < 0 || head.x >= board.width || head.y >= board.height;
    return { id, health: left, body, cause: isOff ? "wall" : undefined };
  });
  const standing = snakes.filter(({ cause }) => !cause);
  for (const snake of standing) {
    const [head] = snake.body;
    const hits = ({ body }) => body.slice(1).some((segment) => isSame(segment, head));
    const beats = (other) => other !== snake && isSame(other.body[0], head) && other.body.length >= snake.body.length;
    if (hits(snake)) snake.cause = "self";
    else if (standing.some(hits)) snake.cause = "snake";
    else if (standing.some(beats)) snake.cause = "head-on";
  }
  return { snakes, food: board.food.filter((food) => !snakes.some(({ body }) => isSame(body[0], food))) };
}
