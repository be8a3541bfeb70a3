import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf, splitLead, splitTime } from "../../formats.ts";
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
  looks: "外观",
  feats: "已获得的外观",
  "removed-levels": "已删除的关卡",
  mix: "自选组合",
  bench: "性能测试结果",
  draft: "编辑器草稿",
  game: "未完成的游戏",
};

const SPECIES = "蝮蛇 蚺蛇 眼镜蛇 束带蛇 竹叶青 银环蛇 曼巴 蟒蛇 乌梢蛇 响尾蛇 太攀蛇 蝰蛇".split(" ");

export const words: Translated<typeof english> = {
  records: {
    title: "记录",
    newerHere:
      "新版 Ouro 在此浏览器中存有数据，这些数据将保持原样。请刷新以更新；在此之前，部分新的设置和分数不会保存。",
    none: "玩一局吧，你的最佳表现会留在这里供回看。",
    games: "局数",
    wins: "获胜",
    points: "总分",
    time: "游戏时长",
    date,
    duration: (ms) => {
      const seconds = Math.round(ms / 1000);
      const minutes = Math.floor(seconds / 60);
      if (minutes >= 60) return `${number(Math.floor(minutes / 60))} 小时 ${minutes % 60} 分`;
      return minutes > 0 ? `${minutes} 分 ${seconds % 60} 秒` : `${seconds} 秒`;
    },
    moves: (moves) => `${number(moves)} 步`,
    foods: (foods) => `${number(foods)} 个食物`,
    pace: (tickMs) => `每秒 ${decimal(1000 / tickMs, 1)} 步`,
    fromStage: (stage) => `从第 ${stage} 关开始`,
    snake: "贪吃蛇",
    other: "其他游戏",
    showAll: (count) => `显示全部 ${number(count)} 条`,
    watch: "观看",
    noReplay: "无回放",
    replayOf: (score) => `${number(score)} 分的回放`,
    deletion: {
      label: "删除",
      question: "删除这条记录？",
      loses: (record) => `${record}。最高分和回放将被永久删除。`,
      failed: "浏览器未能删除这条记录。",
    },
    leftOut: {
      part: (name) => (Object.hasOwn(PARTS, name) ? PARTS[name] : name),
      newer: (parts) => `新版 Ouro 保存了当前版本无法显示或导出的数据：${parts}。请刷新以更新。`,
      unreadable: (parts) => `部分已存数据损坏：${parts}。损坏的部分仍留在浏览器中，但不会显示或导出。`,
    },
    file: {
      title: "你的数据",
      hint: "一个文件包含记录、设置、星星和关卡，不含未完成的游戏。导入时与现有数据合并。",
      export: "导出",
      import: "导入",
      importing: "正在导入…",
      imported: "已导入，原有数据完好无损。",
      unproven: (count, first) =>
        `已导入，但跳过了 ${number(count)} 条无法用文件中的回放证实的记录（${first}${count > 1 ? " 等" : ""}）。原有数据不变。`,
      notStored: "浏览器的存储空间已满或被禁用",
      newerHere: "新版 Ouro 已在此浏览器中保存数据，请刷新页面",
      refused: (reason) => `未导入任何内容：${reason}。`,
      tooLarge: (mebibytes) => `文件超过了 ${mebibytes} MiB 的上限`,
      overLimit: "已保存，但文件太大，无法再次导入。",
      unreadable: "无法读取文件",
      garbled: (wanted) => `已导入，但部分名称丢失了字符。如果编辑过该文件，请另存为 ${wanted}。`,
      otherEncoding: (wanted) => `文件已损坏或不是 ${wanted} 文本；如果是导出的文件，请另存为 ${wanted}`,
      foreign: "这不是 Ouro 导出的文件",
      cutShort: "文件不完整",
      broken: "文件已不是有效的 JSON",
      newer: "文件来自新版 Ouro，请刷新页面或更新",
      damaged: (part) => `文件中的“${part}”已损坏`,
      badReplay: (key, reason) => `记录“${key}”有问题（${reason}）`,
    },
  },
  speedrun: {
    title: "速通计时器",
    splits: "速通分段",
    apples: (apples: number): string => `${number(apples)} 个苹果`,
    allApples: "全部苹果",
    all: "全部",
    time: splitTime,
    lead: splitLead,
  },
  daily: {
    title: "每日挑战",
    caption: "所有人玩同样的游戏，每天 UTC 零点更新。",
    day: (day) => date(day, "UTC"),
    kinds: { snake: "每日贪吃蛇", shooter: "每日飞机大战" },
    unknown: "每日挑战只有“snake”和“shooter”",
    notPlayed: "今天还没有成绩",
    streak: (days) => `连续 ${number(days)} 天`,
    result: "成绩",
    summary: (title, day, score) => `Ouro ${title} ${day}：${number(score)} 分`,
    copy: "复制成绩",
    copied: "已复制",
    copyByHand: "请复制选中的文字",
  },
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
    highest: "最高",
    tick: (tick) => `第 ${number(tick)} 步`,
    scoreboard: "得分。选一条蛇即可跟随",
    snakeNumber: (index) => `${number(index)} 号蛇`,
    wins: (name) => `胜者：${name}`,
    undecided: "没有胜者：回放提前结束",
    out: "出局",
    follow: "跟随",
    following: (name) => `正在跟随${name}。`,
    followHint: (key) => `${key} 跟随下一条蛇`,
    youSteer: (name) => `你接替${name}，其余由机器人操控。`,
    tookOver: (tick, score) => `你在第 ${number(tick)} 步接手，当时是 ${number(score)} 分。`,
    resets: { snake: "死亡后得分清零。", shooter: "续关后得分清零。" },
    highestCounts: "以达到过的最高分定胜负。",
    finalCounts: "最终得分高者获胜。",
    share: {
      title: "分享",
      hint: "链接里包含整局游戏，打开即可观看或挑战。",
      opensAt: (tick) => `打开后停在第 ${number(tick)} 步。`,
      tooLong: "回放太长，放不进链接。请保存为文件后发送。",
    },
  },
};
