// What the bots' module exports to the host. It imports the core's memory, and what core/services.ts and
// snake/services.ts declare.

export {
  create as pilotCreate,
  destroy as pilotDestroy,
  listPath as pilotListPath,
  next as pilotNext,
  pathLength as pilotPathLength,
  run as pilotRun,
} from "./snake/autopilot/index";
export { create as botsCreate, think as botsThink } from "./snake/bots/index";
