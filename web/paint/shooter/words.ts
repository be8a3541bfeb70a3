// The words that the shooter paints on its field, in English. The site's other languages have their own.

const numbers = new Intl.NumberFormat("en");
const number = (value: number): string => numbers.format(value);

export const SHOOTER_HUD = {
  gauges: { lives: "Lives", bombs: "Bombs", weapon: "Weapon", chain: "Chain" },
  times: (count: number): string => `×${count}`,
  pickups: { weapon: "Power up", shield: "Shield", bomb: "Bomb", life: "Extra life" },
  score: (score: number): string => `Score ${number(score)}`,
  stage: (stage: number): string => `Stage ${stage}`,
  wave: (wave: number): string => `Wave ${number(wave)}`,
  stages: ["Coral Sea", "Red Canyon", "Glacier", "Night City", "Above the Storm"] as const,
  bosses: {
    albatross: "Albatross",
    scorpion: "Scorpion",
    halo: "Halo",
    leviathan: "Leviathan",
    ouroboros: "Ouroboros",
  },
  warning: "Warning",
  approaching: "Something big is coming",
  clear: "Stage clear",
  bonus: (score: number): string => `Bonus ${number(score)}`,
  continue: "Continue?",
  continueByKeys: (bomb: string): string => `Fire to continue · ${bomb} to give up`,
  continueByTouch: "Tap to continue · wait to give up",
  continuesLeft: (count: number): string => `${count} left · the score starts again`,
  ending: {
    title: "The ring is broken",
    lines: ["The storm unwinds, and the sun comes up.", "Fly home, pilot."] as const,
    score: (score: number): string => `Final score ${number(score)}`,
  },
};
