import type { Catalogue } from "./catalogue.ts";
import { clock, formatsOf } from "./formats.ts";
import { words as cards } from "./parts/cards/zh-Hans.ts";
import { words as editor } from "./parts/editor/zh-Hans.ts";
import { words as online } from "./parts/online/zh-Hans.ts";
import { words as records } from "./parts/records/zh-Hans.ts";
import { words as runs } from "./parts/runs/zh-Hans.ts";
import { words as seats } from "./parts/seats/zh-Hans.ts";
import { words as viewer } from "./parts/viewer/zh-Hans.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("zh-Hans");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "局", arena: "条蛇", storm: "发子弹" };

export const catalogue: Catalogue = {
  number,
  decimal,
  list,
  sentences: (all) => all.join(""),
  name: "Ouro",
  title: (screen) => `${screen} · Ouro`,
  tagline: "边吃边长，当心尾巴。",
  loading: "加载中…",
  access: { highContrast: "高对比度", reducedMotion: "减少动态效果" },
  keys: { space: "空格", escape: "Esc" },
  ...runs,
  ...cards,
  ...editor,
  ...seats,
  ...viewer,
  ...records,
  ...online,
  bench: {
    title: "性能测试",
    intro: "在此设备上让 Ouro 的 WebAssembly 内核与 JavaScript 比速度。各方走法相同，最终局面也必须一致。",
    run: "运行",
    stop: "停止",
    board,
    size: (scenario, amount) => (scenario in COUNTED ? `${number(amount)} ${COUNTED[scenario]}` : board(amount)),
    options: {
      title: "测试内容",
      scenarios: "场景",
      sizes: "地图",
      time: "每项时长",
      seconds: (ms) => `${number(ms / 1000)} 秒`,
      hint: "最大的两张地图需要数 GB 内存。",
    },
    scenarios: {
      rows: { name: "逐行", about: "占半张地图的蛇逐行扫过。" },
      columns: { name: "逐列", about: "占半张地图的蛇逐列扫过，缓存难以命中。" },
      game: { name: "整局", about: "沿回路玩完整局，直到获胜。仅限小地图。" },
      food: { name: "最后的食物", about: "在几乎填满的地图上，把最后的食物放在蛇尾附近。" },
      count: { name: "远处的食物", about: "清点整张地图，把最后的食物放在远离蛇尾处。" },
      step: { name: "单步", about: "半满的地图，每步调用一次。" },
      snapshot: { name: "快照", about: "为半满的地图生成快照并还原。" },
      memory: { name: "内存", about: "创建一局蛇身占满地图的游戏。" },
      leak: { name: "泄漏", about: "创建并销毁一百万局游戏。仅限小地图。" },
      batch: { name: "批量", about: "一次调用推进 1,024 局小游戏，并观测各自蛇头的周围。" },
      arena: { name: "竞技场", about: "4,096² 地图上的 1,000 和 10,000 条电脑蛇，含思考时间。" },
      storm: { name: "弹幕", about: "飞机大战的 1,000 至 100,000 发子弹，相遇即抵消。" },
    },
    contenders: {
      core: "WebAssembly",
      native: "原生",
      javascript: "最优 JavaScript",
      tutorial: "教程写法",
      pairs: "两两比较",
      threads: "多线程",
    },
    perUnit: { tick: "每步耗时", food: "每个食物耗时", copy: "每次快照耗时", game: "每局耗时", step: "每次推进耗时" },
    status: {
      ready: (count) => `共 ${number(count)} 项待测。`,
      nothing: "请选择场景和适用的地图。",
      running: (scenario, at) => `正在测试${scenario}（${at}）…`,
      done: "完成。各方最终局面一致。",
      stopped: "已停止。已有结果会保留。",
      failed: (reason) => `性能测试已中止：${reason}。`,
      notLoaded: "无法加载工作线程",
      outOfMemory: (sides) => `此设备在测试 ${list(sides.map(board))} 时内存不足，部分结果缺失。请选择更小的地图。`,
    },
    results: {
      title: "结果",
      empty: "结果会陆续绘制在这里。",
      chart: (scenario) => `${scenario}：耗时随规模的变化。数据见下表。`,
      scales: "越低越快。两轴均为对数刻度。",
      size: "规模",
      contender: "实现",
      spread: "波动",
      perSecond: "每秒",
      rate: (perSecond) => compact(perSecond, 3),
      ratio: "相对内核",
      bytes: "每格字节",
      meanLength: "平均长度",
      lost: "泄漏字节",
      outOfMemory: "内存不足",
      tooShort: "耗时太短，此浏览器的时钟无法测量",
      method: (rounds) =>
        `交替测试 ${rounds} 轮取中位数。“波动”是居中一半结果的跨度，“相对内核”是耗时与 WebAssembly 之比。`,
      partial: "> 表示该实现只跑了开局，也就是它最快的阶段。",
      json: "导出 JSON",
      csv: "导出 CSV",
    },
    frames: {
      title: "每帧开销",
      about:
        "以 1280×720 绘制半满的 4,096² 地图（从特写到全景），再以飞机大战的画面尺寸绘制弹幕，所需的脚本时间。上限针对中位数。",
      run: "测试帧耗时",
      canvas: "正在绘制的地图",
      view: "视图",
      wholeBoard: "整张地图",
      pixelsACell: (pixels) => `每格 ${number(pixels)} 像素`,
      bullets: (count) => `${number(count)} 发子弹`,
      median: "中位数",
      worst: "最差",
      limit: "上限",
      verdict: (limitMs, met) => `${number(limitMs)} ms，${met ? "达标" : "未达标"}`,
      milliseconds: (ms) => `${decimal(ms, 1)} ms`,
    },
  },
};
