import type { Translated } from "../catalogue.ts";
import type * as en from "../en/snake.ts";
import { compact } from "./format.ts";

const presets = { standard: "スタンダード", classic: "クラシック", wide: "ワイド", box: "ボックス", neon: "ネオン" };

export const snake: Translated<typeof en.snake> = {
  board: "スネークの盤面",
  keysHint: (steer, pause, restart) => `${steer}で移動 · ${pause}でポーズ · ${restart}でやり直し`,
  touchHint: "画面のどこでも操作できます",
  zoomKeysHint: (steer, zoomIn, zoomOut, pause) =>
    `${steer}で移動 · ホイールか ${zoomIn} ${zoomOut} でズーム · ${pause}でポーズ`,
  zoomTouchHint: "スワイプで移動、ピンチでズーム",
  hugeBoard: "巨大盤面",
  scoreLine: (score) => `スコア：${score}`,
  size: (width, height) => `${width}×${height}`,
  presets,
  themes: { ...presets },
  captions: {
    standard: "夜の庭",
    classic: "速くてシンプル",
    wide: "のびのび広々",
    box: "止まらない",
    neon: "どんどん加速",
  },
  causes: {
    wall: "壁にぶつかりました。",
    self: "自分をかんでしまいました。",
    snake: "ほかのヘビにぶつかりました。",
    "head-on": "ほかのヘビと正面衝突しました。",
  },
  filledBoard: "盤面をすべて埋めました。",
  settings: {
    preset: "ゲーム",
    size: "盤面サイズ",
    ownSize: (size) => `標準（${size}）`,
    sizes: { small: "小", large: "大", tall: "縦長" },
    namedSize: (name, size) => `${name}（${size}）`,
    resolutions: "画面解像度別",
    huge: "巨大（カメラ追従）",
    speed: "速さ",
    speeds: { slow: "遅い", normal: "ふつう", fast: "速い", frantic: "爆速" },
    foods: "エサの数",
    wrap: "端でループ",
    theme: "テーマ",
  },
  showpiece: {
    title: "大蛇ショー",
    label: "長さ数百万マスのヘビ",
    oneTick: "1ティック",
    stopped: "手動",
    flatOut: "全速力",
    wanted: (ticks) => `毎秒${compact(ticks)}`,
    ticksASecond: "ティック/秒",
    length: "長さ",
    zoomKeysHint: (zoomIn, zoomOut) => `ホイールか ${zoomIn} ${zoomOut} でズーム`,
    zoomTouchHint: "ピンチでズーム",
  },
};
