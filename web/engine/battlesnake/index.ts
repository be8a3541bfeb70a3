// What `ouro-arcade/battlesnake` exports.

export { fromBattlesnake } from "./read.ts";
export type { Battlesnake, BattlesnakeRequest, PartialBattlesnakeRequest } from "./request.ts";
export { toBattlesnake } from "./write.ts";
