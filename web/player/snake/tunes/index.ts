import type { WorldName } from "../../../paint/snake/looks/world.ts";
import type { Music } from "../../audio/score.ts";

/** Each world's tune. All keep to the notes of F major, as the sounds do. */
export const TUNES: Readonly<Record<WorldName, Music>> = {
  garden: async () => (await import("../music.ts")).GARDEN_TUNE,
  pond: async () => (await import("./pond.ts")).POND_TUNE,
  desert: async () => (await import("./desert.ts")).DESERT_TUNE,
  reef: async () => (await import("./reef.ts")).REEF_TUNE,
};
