export { ShooterScreening } from "./screening.ts";
export { ShooterTakeover } from "./session.ts";
