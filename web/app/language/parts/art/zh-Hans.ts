import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("zh-Hans");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "局", arena: "条蛇", storm: "发子弹" };

const presets = { standard: "标准", classic: "经典", wide: "宽屏", box: "方盒", neon: "霓虹" };

const PARTS: Readonly<Record<string, string>> = {
  preferences: "通用设置",
  keys: "按键",
  snake: "贪吃蛇设置",
  shooter: "飞机大战设置",
  bests: "最高分",
  campaign: "星星",
  "removed-levels": "已删除的关卡",
  mix: "自选组合",
  bench: "性能测试结果",
  draft: "编辑器草稿",
  game: "未完成的游戏",
};

const SPECIES = "蝮蛇 蚺蛇 眼镜蛇 束带蛇 竹叶青 银环蛇 曼巴 蟒蛇 乌梢蛇 响尾蛇 太攀蛇 蝰蛇".split(" ");

export const words: Translated<typeof english> = {
  announce: {
    ready: (game) => `${game}已就绪。`,
    playing: "游戏进行中。",
    paused: "游戏已暂停。",
    score: (score) => `${number(score)} 分。`,
    twists: {
      flipped: "头尾已互换。",
      tunnelled: "已穿过隧道。",
      unlocked: "宝箱已打开。",
      delivered: "木箱已到位。",
      broke: "木箱碎了。",
    },
    stage: (stage, lives, bombs) => `第 ${number(stage)} 关。${number(lives)} 条命，${number(bombs)} 枚炸弹。`,
    wave: (wave, lives, bombs) => `第 ${number(wave)} 波。${number(lives)} 条命，${number(bombs)} 枚炸弹。`,
  },
};
