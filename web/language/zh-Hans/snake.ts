import type { Translated } from "../catalogue.ts";
import type * as en from "../en/snake.ts";
import { compact } from "./format.ts";

const presets = { standard: "标准", classic: "经典", wide: "宽屏", box: "方盒", neon: "霓虹" };

export const snake: Translated<typeof en.snake> = {
  board: "贪吃蛇地图",
  keysHint: (steer, pause, restart) => `${steer} 转向 · ${pause} 暂停 · ${restart} 重新开始`,
  touchHint: "在屏幕任意位置都能操作",
  zoomKeysHint: (steer, zoomIn, zoomOut, pause) => `${steer} 转向 · 滚轮或 ${zoomIn} ${zoomOut} 缩放 · ${pause} 暂停`,
  zoomTouchHint: "滑动转向，双指缩放",
  hugeBoard: "超大地图",
  scoreLine: (score) => `得分：${score}`,
  size: (width, height) => `${width}×${height}`,
  presets,
  themes: { ...presets },
  captions: { standard: "夜色花园", classic: "简洁明快", wide: "天地宽广", box: "永不停歇", neon: "越来越快" },
  causes: { wall: "你撞墙了。", self: "你咬到了自己。", snake: "你撞上了别的蛇。", "head-on": "你和别的蛇迎头相撞。" },
  filledBoard: "你填满了整张地图。",
  settings: {
    preset: "游戏",
    size: "地图大小",
    ownSize: (size) => `默认（${size}）`,
    sizes: { small: "小", large: "大", tall: "竖版" },
    namedSize: (name, size) => `${name}（${size}）`,
    resolutions: "按屏幕分辨率",
    huge: "超大（镜头跟随）",
    speed: "速度",
    speeds: { slow: "慢", normal: "中", fast: "快", frantic: "疯狂" },
    foods: "食物数量",
    wrap: "穿越边界",
    theme: "主题",
  },
  showpiece: {
    title: "巨蛇秀",
    label: "一条长达数百万格的蛇",
    oneTick: "走一步",
    stopped: "手动",
    flatOut: "全速",
    wanted: (ticks) => `每秒 ${compact(ticks)}`,
    ticksASecond: "每秒步数",
    length: "长度",
    zoomKeysHint: (zoomIn, zoomOut) => `滚轮或 ${zoomIn} ${zoomOut} 缩放`,
    zoomTouchHint: "双指缩放",
  },
};
