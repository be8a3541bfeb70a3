import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("zh-Hans");

const SPECIES = "蝮蛇 蚺蛇 眼镜蛇 束带蛇 竹叶青 银环蛇 曼巴 蟒蛇 乌梢蛇 响尾蛇 太攀蛇 蝰蛇".split(" ");

export const words: Translated<typeof english> = {
  rivals: {
    title: "对战",
    arena: "竞技场",
    player: (index) => `玩家 ${number(index + 1)}`,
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
    keepsWins: "更改后本局重新开始。胜局会保留，如需清除会先询问。",
    restart: { title: "重新开始这一局？", yes: "重新开始" },
    voidsRound: "本局作废，之前的胜局会保留。",
    change: { title: "更改比赛设置？", yes: "更改" },
    leave: { title: "离开这场比赛？", yes: "离开" },
    winsOf: (name, wins) => `${name}（${number(wins)} 局）`,
    losesWins: (winners) => `以下胜局将被清除：${list(winners)}。`,
    leaders: "排行榜",
    place: (place, of) => `你在 ${number(of)} 条蛇中排第 ${number(place)}。`,
    backSoon: "即将复活",
  },
};
