// What the module behind `game.observe` exports to the host. It imports the core's memory, and only reads its games.

export { observeBytes } from "./snake/batch/bytes";
export { observePlanes, planesOf } from "./snake/batch/planes";
