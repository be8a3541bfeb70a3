import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("zh-Hans");

export const words: Translated<typeof english> = {
  replays: {
    watchEnd: "回放",
    title: "回放",
    checking: "正在校验回放…",
    open: "打开回放",
    cannotOpen: (reason) => `无法打开回放：${reason}。`,
    notHeld: "链接里不含回放，请重新打开文件",
    unreadable: "无法读取文件",
    snake: "贪吃蛇",
    seed: (seed) => `种子 ${seed}`,
    fromStage: (stage) => `从第 ${number(stage)} 关开始`,
    invulnerable: "无敌练习",
    clock,
    time: "时间",
    final: "最终",
    timeOf: (ms, wholeMs) => `${clock(ms)}，共 ${clock(wholeMs)}`,
    play: "播放",
    stepBack: "后退一步",
    stepOn: "前进一步",
    speed: "速度",
    times: (speed) => `${number(speed)}×`,
    keysHint: "空格播放 · ← → 跳转 · 逗号和句号单步 · ↑ ↓ 调速",
    playOn: "从这里接着玩",
    practice: "练习",
    practiceBrief: "练习不计入记录。",
    race: "挑战",
    raceBrief: (score) => `影子得了 ${number(score)} 分。`,
    you: "你",
    ghost: "影子",
    verdicts: { won: "你战胜了影子！", lost: "影子获胜", tied: "不分胜负" },
    sooner: "得分相同，先完成者获胜。",
    share: {
      title: "分享",
      hint: "链接里包含整局游戏，打开即可观看或挑战。",
      tooLong: "回放太长，放不进链接。请保存为文件后发送。",
    },
  },
  links: {
    payloads: { level: "关卡", replay: "回放" },
    altered: (payload) => `${payload}链接已损坏，请让对方重发`,
    cutShort: (payload) => `${payload}链接不完整，请完整复制`,
    newer: (payload) => `${payload}链接来自新版 Ouro，请刷新页面或更新`,
    tooLong: (payload, most) => `${payload}链接超过了 ${number(most)} 个字符的上限`,
    tooLarge: (payload, most) => `${payload}链接的内容超过了 ${number(most)} 字节的上限`,
  },
};
