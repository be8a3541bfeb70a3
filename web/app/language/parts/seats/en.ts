import { clock, formatsOf } from "../../formats.ts";

const { number, decimal, compact, percent } = formatsOf("en");
// Dates and lists are British, as the spelling is. Its compact numbers are not: "1.2m" reads as metres.
const { date, dateAndTime, list, plural } = formatsOf("en-GB");

const SPECIES = "Adder Boa Cobra Garter Keelback Krait Mamba Python Racer Rattler Taipan Viper".split(" ");

export const words = {
  rivals: {
    title: "Rivals",
    arena: "Arena",
    player: (index: number): string => `Player ${number(index + 1)}`,
    people: "People",
    bots: "Bots",
    strength: "Strength",
    strengths: { easy: "Easy", medium: "Medium", hard: "Hard" },
    target: "First to",
    board: "Board",
    openField: "Open field",
    you: "You",
    bot: (index: number): string =>
      SPECIES[index % SPECIES.length] + (index < SPECIES.length ? "" : ` ${Math.floor(index / SPECIES.length) + 1}`),
    keysHint: (controls: readonly string[]): string =>
      controls.map((each, index) => `${number(index + 1)}: ${each}`).join(" · "),
    tooFew: "a match needs at least two snakes",
    roundsWon: "Rounds won",
    youWinRound: "You win the round",
    youWinMatch: "You win the match!",
    winsRound: (name: string): string => `${name} wins the round`,
    winsMatch: (name: string): string => `${name} wins the match!`,
    draw: "A draw",
    byScore: "Time is up, so the scores decide.",
    byGoal: "The goal was reached.",
    firstTo: (rounds: number): string => `First to ${number(rounds)} takes the match.`,
    nextRound: "Next round",
    rematch: "Rematch",
    keepsWins: "A change starts the round again. Wins are kept, or you are asked first.",
    restart: { title: "Restart this round?", yes: "Restart" },
    voidsRound: "Nobody wins this round. Earlier wins are kept.",
    change: { title: "Change the match?", yes: "Change" },
    leave: { title: "Leave this match?", yes: "Leave" },
    winsOf: (name: string, wins: number): string => `${name} (${number(wins)})`,
    losesWins: (winners: readonly string[]): string => `These wins are lost: ${list(winners)}.`,
    leaders: "Leaders",
    place: (place: number, of: number): string => `You came ${number(place)} of ${number(of)}.`,
    backSoon: "Back in a moment",
  },
};
