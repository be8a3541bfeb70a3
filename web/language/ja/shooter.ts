import type { Translated } from "../catalogue.ts";
import type * as en from "../en/shooter.ts";
import { number } from "./format.ts";

export const shooter: Translated<typeof en.shooter> = {
  title: "シューティング",
  caption: "大空へ出撃",
  label: "シューティングの画面",
  keysHint: (fly, fire, bomb, slow) => `${fly}で移動 · ${fire}でショット · ${bomb}でボム · ${slow}で低速`,
  originalKeysHint: (fly, fire) => `${fly}で移動 · ${fire}でショット`,
  touchHint: "ドラッグで移動、ショットは自動",
  bomb: "ボム",
  mode: "モード",
  modes: { campaign: "本編", endless: "エンドレス", original: "元祖" },
  difficulty: "難易度",
  difficulties: { easy: "イージー", normal: "ノーマル", hard: "ハード" },
  stage: "開始ステージ",
  practice: "練習",
  unlimitedLives: "残機無限で練習",
  shotDown: "撃墜されました。",
  shotDownInStage: (stage) => `ステージ${number(stage)}で撃墜されました。`,
  shotDownInWave: (wave) => `ウェーブ${number(wave)}で撃墜されました。`,
  skyIsClear: "空に平和が戻りました。",
};
