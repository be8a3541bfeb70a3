import { decimal, list, number } from "./format.ts";

export const shell = {
  number,
  decimal,
  list,
  /** Not every language puts a space between them. */
  sentences: (all: readonly string[]): string => all.join(" "),
  name: "Ouro",
  /** The document's title on any screen but home. */
  title: (screen: string): string => `${screen} · Ouro`,
  tagline: "Eat, grow, and mind your tail.",
  loading: "Loading…",
  failure: {
    reload: "Reload",
    noWebAssembly: "Ouro needs WebAssembly, which this browser lacks or has switched off. Try a current browser.",
    coreNotLoaded:
      "Ouro’s WebAssembly core could not be loaded. Check the connection and reload; an old browser may need an update.",
    notStarted: (reason: string): string =>
      `Ouro could not start, through a fault of its own. Reload, and if it happens again, please report this: ${reason}`,
    ownFault: (reason: string): string => `Ouro ran into a fault of its own. Please report this: ${reason}`,
    unknown: {
      game: (name: string): string => `There is no game called “${name}”.`,
      room: (name: string): string => `There is no room called “${name}”.`,
      page: (name: string): string => `There is no page called “${name}”.`,
    },
    cannotOpen: (reason: string): string => `That game cannot be opened: ${reason}.`,
    outOfMemory: "This device does not have the memory for that. Choose a smaller board in Settings.",
    notLoaded: "That could not be loaded. Check the connection and reload.",
    noReplay: (reason: string): string => `This game has no replay: ${reason}.`,
    stopped: (reason: string): string => `The game had to stop: ${reason}.`,
    storage: "This browser is not keeping Ouro’s data, so new settings and scores last until the tab closes.",
  },
  home: {
    play: "Play",
    more: "More ways to play",
    campaign: "Levels and stars to win",
    modes: "Classics, twists and huge boards",
    benchmark: "Benchmark",
    ways: "Ways to play",
    extras: "More to see",
    best: (score: number): string => `Best ${number(score)}`,
  },
  menu: {
    label: "Menu",
    start: "Start",
    pause: "Pause",
    resume: "Resume",
    restart: "Restart",
    quit: "Quit to home",
    home: "Home",
    back: "Back",
    settings: "Settings",
    dismiss: "Dismiss",
  },
  play: {
    score: "Score",
    best: "Best",
    pressToStart: "Press Space to start",
    swipeToStart: "Swipe to start",
    paused: "Paused",
    getReady: "Get ready",
    gameOver: "Game over",
    won: "You won!",
    newBest: "New best!",
    playAgain: "Play again?",
    again: "Play again",
    yes: "Yes",
    no: "No",
  },
  share: {
    link: "Link",
    copy: "Copy link",
    save: "Save as a file",
    copied: "Link copied.",
    copyByHand: "The link is selected, ready to copy.",
  },
  /** For screen readers. */
  announce: {
    ready: (game: string): string => `${game} is ready.`,
    playing: "Playing.",
    paused: "The game is paused.",
    score: (score: number): string => `Score ${number(score)}.`,
    stage: (stage: number, lives: number, bombs: number): string =>
      `Stage ${number(stage)}. Lives: ${number(lives)}. Bombs: ${number(bombs)}.`,
    wave: (wave: number, lives: number, bombs: number): string =>
      `Wave ${number(wave)}. Lives: ${number(lives)}. Bombs: ${number(bombs)}.`,
  },
  access: { highContrast: "High contrast", reducedMotion: "Reduce motion" },
  keys: { space: "Space", escape: "Esc" },
  settings: {
    music: "Music",
    sound: "Sound",
    fullScreen: "Full screen",
    done: "Done",
    startsNewGame: "Changing the rules starts a new game.",
  },
};
