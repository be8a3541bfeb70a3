export { SnakeScreening } from "./screening.tsx";
export { SnakeTakeover } from "./session.ts";
