// What the shooter's module exports to the host. It imports the core's memory, and what ../core/services.ts declares.

export { dropPickup as placePickup } from "./actions";
export { hash } from "./hash";
export { clone, create, destroy, reset } from "./lifetime";
export { mark, rewind } from "./look-ahead";
export * from "./offsets";
export { holdPlanes, placeBullet, placePlane } from "./original";
export { run, step } from "./rules";
export { restore, save, snapshotSize } from "./snapshot";
export { create as stormCreate, destroy as stormDestroy, hash as stormHash, run as stormRun } from "./storm";
