import { number } from "./format.ts";

export const shooter = {
  title: "Shooter",
  caption: "Take to the sky",
  label: "Shooter field",
  keysHint: (fly: string, fire: string, bomb: string, slow: string): string =>
    `${fly} fly · ${fire} fires · ${bomb} bombs · ${slow} slows`,
  originalKeysHint: (fly: string, fire: string): string => `${fly} fly · ${fire} fires`,
  touchHint: "Drag anywhere to fly; it fires by itself",
  bomb: "Bomb",
  mode: "Mode",
  modes: { campaign: "Campaign", endless: "Endless", original: "Original" },
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", normal: "Normal", hard: "Hard" },
  stage: "From stage",
  practice: "Practice",
  unlimitedLives: "Practise with endless lives",
  shotDown: "You were shot down.",
  shotDownInStage: (stage: number): string => `You were shot down in stage ${number(stage)}.`,
  shotDownInWave: (wave: number): string => `You were shot down in wave ${number(wave)}.`,
  skyIsClear: "The sky is clear again.",
};
