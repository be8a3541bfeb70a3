import { clock, formatsOf } from "../../formats.ts";

const { number, decimal, compact, percent } = formatsOf("en");
// Dates and lists are British, as the spelling is. Its compact numbers are not: "1.2m" reads as metres.
const { date, dateAndTime, list, plural } = formatsOf("en-GB");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "games", arena: "snakes", storm: "bullets" };

const size = (scenario: string, amount: number): string =>
  scenario in COUNTED ? `${number(amount)} ${COUNTED[scenario]}` : board(amount);

const presets = { standard: "Standard", classic: "Classic", wide: "Wide", box: "Box", neon: "Neon" };

const counted = (count: number, noun: string): string =>
  `${number(count)} ${plural(count, { one: noun, other: `${noun}s` })}`;

const PARTS: Readonly<Record<string, string>> = {
  preferences: "general settings",
  keys: "keys",
  snake: "Snake settings",
  shooter: "shooter settings",
  bests: "best scores",
  campaign: "stars",
  "removed-levels": "removed levels",
  mix: "your own mix",
  bench: "benchmark runs",
  draft: "the editor’s draft",
  game: "unfinished games",
};

const SPECIES = "Adder Boa Cobra Garter Keelback Krait Mamba Python Racer Rattler Taipan Viper".split(" ");

export const words = {
  settings: {
    music: "Music",
    sound: "Sound",
    fullScreen: "Full screen",
    done: "Done",
    startsNewGame: "Changing the rules starts a new game.",
  },
  looks: {
    title: "Looks",
    kinds: { snake: "Snake", fruit: "Fruit", world: "World" },
    stars: (least: number): string => `Win ${number(least)} campaign stars`,
    streak: (least: number): string => `Score in a daily game ${number(least)} days running`,
    progress: (now: number, least: number): string => `${number(now)} of ${number(least)}`,
    onlyTried: (name: string): string => `${name} is not yours yet.`,
    locked: "Locked",
    fresh: "New",
    earned: (names: readonly string[]): string => `New in Looks: ${names.join(", ")}`,
    flat: "The flat themes and high contrast keep their own look.",
    names: {
      gold: "Gold",
      blue: "Blue",
      pink: "Pink",
      white: "White",
      violet: "Violet",
      orange: "Orange",
      mint: "Mint",
      brown: "Brown",
      lime: "Lime",
      ruby: "Ruby",
      lilac: "Lilac",
      slate: "Slate",
      apple: "Apple",
      pear: "Pear",
      strawberry: "Strawberry",
      watermelon: "Watermelon",
      grapes: "Grapes",
      pineapple: "Pineapple",
      garden: "Night garden",
      pond: "Frozen pond",
      desert: "Desert",
      reef: "Reef",
    },
  },
  online: {
    title: "Online",
    lead: "Play Snake with friends on other devices. Open a room and send them its link, or type the name of theirs.",
    roomName: "Room",
    enter: "Enter the room",
    badRoomName: (most: number): string => `a room’s name is 1 to ${number(most)} letters, digits, - or _`,
    roomNameHint: (most: number): string => `Up to ${number(most)} letters, digits, - or _.`,
    room: (name: string): string => `Room ${name}`,
    yourName: "Your name",
    players: "Players",
    host: "Host",
    marks: { ready: "Ready", waiting: "Not ready", away: "Away", dropped: "Dropped", left: "Left", bot: "Bot" },
    watching: (count: number): string => `${number(count)} watching`,
    watch: "Just watch",
    takeSeat: "Take a seat",
    ready: "I’m ready",
    notReady: "Not yet",
    alone: "Start now against bots, or send a friend the link. They can join at any time.",
    waitingForReady: (ready: number, all: number): string =>
      `${number(ready)} of ${number(all)} are ready. The round starts when all are.`,
    invite: "Link for friends",
    otherAddress: "Another address",
    onlyHere: "Only this computer can open this link. To let others in, start the server with --host 0.0.0.0.",
    rules: "Rules",
    waitingForDropped: "Waiting a moment for those who dropped.",
    startWithout: "Start without the rest",
    rule: (label: string, value: string): string => `${label}: ${value}`,
    rulesChanged: (changes: readonly string[]): string =>
      `The host changed the rules${changes.length > 0 ? ` (${changes.join(", ")})` : ""}.`,
    newMatch: "A new match begins.",
    restarted: "The server restarted or closed the room. A new match begins, under the same rules.",
    news: {
      joined: (name: string): string => `${name} joined.`,
      left: (name: string): string => `${name} left.`,
      dropped: (name: string): string => `${name} lost the connection.`,
      back: (name: string): string => `${name} is back.`,
      host: (name: string): string => `${name} is now the host.`,
    },
    youAreHost: "You are now the host.",
    askRules: {
      title: "Change the rules?",
      detail: "This match ends, and everyone loses their wins.",
      yes: "Start a new match",
    },
    askLeave: {
      title: "Leave this round?",
      detail: "You cannot win it while you are gone. Your wins are kept for the match.",
      yes: "Leave",
    },
    botWins: "A bot wins the round",
    stoodIn: "It stood in for an absent player, so the round counts for nobody.",
    yourSnake: "Your snake",
    lobbyWaits: (ready: number, all: number): string => `Lobby: ${number(ready)} of ${number(all)} ready`,
    badLevel: (reason: string): string => `That level cannot be played online: ${reason}`,
    hostChooses: "The host chooses the rules.",
    replays: "Replays",
    round: (index: number): string => `Round ${number(index)}`,
    lobby: "Lobby",
    spectating: "You are watching",
    nextRound: "You play from the next round",
    ping: "Ping",
    milliseconds: (ms: number): string => `${number(ms)} ms`,
    connecting: "Connecting…",
    lost: "The server does not answer. Trying again…",
    blocked: "The server answers, but its rooms cannot be reached. A proxy may be blocking WebSockets. Trying again…",
    foreign: (option: string): string =>
      `The server does not know this page’s address. Whoever runs it must start it with ${option}`,
    noServer: {
      title: "Online play needs a server",
      how: "This site has only the game’s files. One of you runs this command, and all open the address that it prints.",
    },
    notIn: "You are not in the room",
    tryAgain: "Try again",
    refusals: {
      version: "The server runs another version of Ouro. Reload the page.",
      message: "The server and this page did not understand each other. Reload the page.",
      rate: "This page sent too many messages at once.",
      "room-name": "The server does not take that name for a room.",
      "rooms-full": "The server has as many rooms as it takes. Join one that is open, or try again later.",
      "room-full": "This room is full.",
      "server-full": "The server has as many visitors as it takes. Try again later.",
      "too-slow": "The connection is too slow for the game.",
      replaced: "Your seat was taken up in another tab.",
      name: "That name is too long.",
      colour: "Another player has that colour.",
      "not-host": "Only the host can change the rules.",
      "in-round": "That has to wait until the round is over.",
      "seats-full": "All seats are taken.",
      level: "That level cannot be played online.",
      turn: "That turn was not taken.",
      "no-replay": "That round’s replay is no longer kept.",
    },
    levelTooLarge: (side: number): string => `A board online is at most ${number(side)} cells a side.`,
  },
};
