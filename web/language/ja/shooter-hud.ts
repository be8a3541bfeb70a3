import type { Translated } from "../catalogue.ts";
import type * as en from "../en/shooter-hud.ts";
import { number } from "./format.ts";

export const shooterHud: Translated<typeof en.shooterHud> = {
  gauges: { lives: "残機", bombs: "ボム", weapon: "武器", chain: "チェイン" },
  times: (count) => `×${count}`,
  pickups: { weapon: "パワーアップ", shield: "シールド", bomb: "ボム", life: "残機アップ" },
  score: (score) => `スコア ${number(score)}`,
  stage: (stage) => `ステージ${stage}`,
  wave: (wave) => `ウェーブ${number(wave)}`,
  stages: ["サンゴの海", "赤い峡谷", "氷河", "夜の街", "嵐の上へ"],
  bosses: {
    albatross: "アルバトロス",
    scorpion: "スコーピオン",
    halo: "ヘイロー",
    leviathan: "リヴァイアサン",
    ouroboros: "ウロボロス",
  },
  warning: "警告",
  approaching: "巨大な敵が接近中",
  clear: "ステージクリア",
  bonus: (score) => `ボーナス ${number(score)}`,
  continue: "コンティニュー？",
  continueByKeys: (bomb) => `ショットで続ける · ${bomb}であきらめる`,
  continueByTouch: "タップで続ける · 待つと終了",
  continuesLeft: (count) => `残り${count}回 · スコアは0から`,
  ending: {
    title: "円環は断たれた",
    lines: ["嵐はほどけ、朝日が昇ります。", "パイロット、帰還してください。"],
    score: (score) => `最終スコア ${number(score)}`,
  },
};
