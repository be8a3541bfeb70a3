import type { Translated } from "../catalogue.ts";
import type * as en from "../en/shooter.ts";
import { number } from "./format.ts";

export const shooter: Translated<typeof en.shooter> = {
  title: "飞机大战",
  caption: "冲上云霄",
  label: "飞机大战画面",
  keysHint: (fly, fire, bomb, slow) => `${fly} 移动 · ${fire} 开火 · ${bomb} 炸弹 · ${slow} 低速`,
  originalKeysHint: (fly, fire) => `${fly} 移动 · ${fire} 开火`,
  touchHint: "在任意位置拖动飞行，自动开火",
  bomb: "炸弹",
  mode: "模式",
  modes: { campaign: "闯关", endless: "无尽", original: "原版" },
  difficulty: "难度",
  difficulties: { easy: "简单", normal: "普通", hard: "困难" },
  stage: "起始关卡",
  practice: "练习",
  unlimitedLives: "无限生命练习",
  shotDown: "你被击落了。",
  shotDownInStage: (stage) => `你在第 ${number(stage)} 关被击落。`,
  shotDownInWave: (wave) => `你在第 ${number(wave)} 波被击落。`,
  skyIsClear: "天空重归宁静。",
};
