import type { Translated } from "../catalogue.ts";
import type * as en from "../en/shooter-hud.ts";
import { number } from "./format.ts";

export const shooterHud: Translated<typeof en.shooterHud> = {
  gauges: { lives: "生命", bombs: "炸弹", weapon: "武器", chain: "连击" },
  times: (count) => `×${count}`,
  pickups: { weapon: "火力提升", shield: "护盾", bomb: "炸弹", life: "奖励生命" },
  score: (score) => `得分 ${number(score)}`,
  stage: (stage) => `第 ${stage} 关`,
  wave: (wave) => `第 ${number(wave)} 波`,
  stages: ["珊瑚海", "赤色峡谷", "冰川", "不夜城", "风暴之上"],
  bosses: { albatross: "信天翁", scorpion: "毒蝎", halo: "光环", leviathan: "利维坦", ouroboros: "衔尾蛇" },
  warning: "警告",
  approaching: "巨型敌机正在逼近",
  clear: "过关",
  bonus: (score) => `奖励 ${number(score)}`,
  continue: "继续吗？",
  continueByKeys: (bomb) => `开火继续 · 按 ${bomb} 放弃`,
  continueByTouch: "点按继续 · 等待则放弃",
  continuesLeft: (count) => `还剩 ${count} 次 · 得分重新计算`,
  ending: {
    title: "轮回已破",
    lines: ["风暴散去，旭日东升。", "返航吧，飞行员。"],
    score: (score) => `最终得分 ${number(score)}`,
  },
};
