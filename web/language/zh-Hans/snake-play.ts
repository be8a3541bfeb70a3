import type { Translated } from "../catalogue.ts";
import type * as en from "../en/snake-play.ts";
import { number } from "./format.ts";

export const levelPlay: Translated<typeof en.levelPlay> = {
  numbered: (position, name) => `${number(position)}. ${name}`,
  unnamed: "关卡",
  noSuchLevel: (count) => `闯关只有第 1 至 ${number(count)} 关`,
  complete: "过关",
  campaignComplete: "全部通关！",
  stars: (stars) => `${number(stars)} 颗星，共 3 颗`,
  moves: "步数",
  took: (moves) => `用了 ${number(moves)} 步。`,
  nextStar: (moves) => `不超过 ${number(moves)} 步可再得一颗星。`,
  next: "下一关",
  allLevels: "全部关卡",
  edit: "编辑副本",
};

const SPECIES = "蝮蛇 蚺蛇 眼镜蛇 束带蛇 竹叶青 银环蛇 曼巴 蟒蛇 乌梢蛇 响尾蛇 太攀蛇 蝰蛇".split(" ");

export const rivals: Translated<typeof en.rivals> = {
  people: "玩家",
  bots: "电脑",
  strength: "难度",
  strengths: { easy: "简单", medium: "普通", hard: "困难" },
  target: "获胜局数",
  board: "地图",
  openField: "空地",
  you: "你",
  bot: (index) =>
    SPECIES[index % SPECIES.length] + (index < SPECIES.length ? "" : ` ${Math.floor(index / SPECIES.length) + 1}`),
  keysHint: (controls) => controls.map((each, index) => `${number(index + 1)}P：${each}`).join(" · "),
  tooFew: "对战至少需要两条蛇",
  roundsWon: "胜局数",
  youWinRound: "你赢了这一局",
  youWinMatch: "你赢得了比赛！",
  winsRound: (name) => `本局胜者：${name}`,
  winsMatch: (name) => `比赛冠军：${name}！`,
  draw: "平局",
  byScore: "时间到，按得分定胜负。",
  byGoal: "已达到目标分数。",
  firstTo: (rounds) => `先胜 ${number(rounds)} 局者赢得比赛。`,
  nextRound: "下一局",
  rematch: "再战一场",
  leaders: "排行榜",
  place: (place, of) => `你在 ${number(of)} 条蛇中排第 ${number(place)}。`,
  backSoon: "即将复活",
};

export const autopilot: Translated<typeof en.autopilot> = {
  keysHint: "按方向接管 · 按空格交还",
  touchHint: "滑动即可接管",
  takeOver: "接管",
  handBack: "交还",
  times: (factor) => `${number(factor)} 倍`,
  filled: "地图已填满",
  stuck: "自动驾驶找不到出路了。",
};
