// The few words of a player in another page.

const numbers = new Intl.NumberFormat("en");
const number = (value: number): string => numbers.format(value);

export const WORDS = {
  number,
  games: { snake: "Snake", shooter: "Shooter" },
  byBot: (game: string): string => `${game}, played by a bot`,
  replayOf: (game: string): string => `${game} replay`,
  hints: {
    snake: { keys: "Arrows steer · P pauses", touch: "Swipe to steer" },
    shooter: { keys: "Arrows fly · Space fires · X bombs", touch: "Drag to fly" },
    withoutBombs: { keys: "Arrows fly · Space fires", touch: "Drag to fly" },
  },
  actions: { play: "Play", pause: "Pause", again: "Play again" },
  bomb: "Bomb",
  position: "Position",
  tickOf: (tick: number, ticks: number): string => `Tick ${number(tick)} of ${number(ticks)}`,
  score: "Score",
  health: "Health",
  you: "You",
  snake: (index: number): string => `Snake ${index}`,
  paused: "Paused",
  over: "Game over",
  won: "Won",
  youWin: "You win",
  wins: (name: string): string => `${name} wins`,
  draw: "Draw",
  stopped: "Stopped",
  botFailed: "The bot failed",
};
