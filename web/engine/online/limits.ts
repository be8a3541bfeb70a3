// What a room takes. Both ends know these; the limits of a whole server are in cli/online/limits.ts.

/** People and bots together. Each has a colour of its own. */
export const MOST_SNAKES = 8;
export const LEAST_PLAYERS = 2;
export const MOST_SPECTATORS = 16;
/** In characters. */
export const LONGEST_NAME = 16;
export const LONGEST_ROOM_NAME = 32;
export const LONGEST_SIDE = 64;
/** Of a level's text. Each takes time to read, and no level that Ouro writes fits a message with more. */
export const MOST_LEVEL_LINES = 1000;
/** A level that starts faster than this is played at this pace. */
export const SHORTEST_TICK_MS = 50;
/** Rounds to win a match. */
export const LONGEST_MATCH = 9;
/** How many of a match's latest rounds keep their replays. */
export const KEPT_ROUNDS = 20;
/** Of a message from a client. It holds the largest level. */
export const LONGEST_MESSAGE_BYTES = 16_384;
/** A client may send this many messages at once, and this many a second from then on. */
export const MESSAGE_BURST = 60;
export const MESSAGES_A_SECOND = 30;
/** Turns that wait for their tick. */
export const MOST_WAITING_TURNS = 8;
/** How far ahead of the server a turn's tick may be. */
export const FURTHEST_TICKS = 64;
