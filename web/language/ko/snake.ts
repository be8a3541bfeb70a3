import type { Translated } from "../catalogue.ts";
import type * as en from "../en/snake.ts";
import { compact } from "./format.ts";

const presets = { standard: "스탠더드", classic: "클래식", wide: "와이드", box: "박스", neon: "네온" };

export const snake: Translated<typeof en.snake> = {
  board: "스네이크 보드",
  keysHint: (steer, pause, restart) => `${steer} 이동 · ${pause} 일시정지 · ${restart} 다시 시작`,
  touchHint: "화면 어디서든 조종할 수 있습니다",
  zoomKeysHint: (steer, zoomIn, zoomOut, pause) =>
    `${steer} 이동 · 휠 또는 ${zoomIn} ${zoomOut} 확대/축소 · ${pause} 일시정지`,
  zoomTouchHint: "스와이프로 이동, 두 손가락으로 확대/축소",
  hugeBoard: "초대형 보드",
  scoreLine: (score) => `점수: ${score}`,
  size: (width, height) => `${width}×${height}`,
  presets,
  themes: { ...presets },
  captions: {
    standard: "밤의 정원",
    classic: "빠르고 담백하게",
    wide: "널찍한 공간",
    box: "멈추지 않는 뱀",
    neon: "갈수록 빠르게",
  },
  causes: {
    wall: "벽에 부딪혔습니다.",
    self: "자기 몸을 물었습니다.",
    snake: "다른 뱀에 부딪혔습니다.",
    "head-on": "다른 뱀과 정면충돌했습니다.",
  },
  filledBoard: "보드를 가득 채웠습니다.",
  settings: {
    preset: "게임",
    size: "보드 크기",
    ownSize: (size) => `기본 (${size})`,
    sizes: { small: "작게", large: "크게", tall: "세로형" },
    namedSize: (name, size) => `${name} (${size})`,
    resolutions: "화면 해상도별",
    huge: "초대형 (카메라 이동)",
    speed: "속도",
    speeds: { slow: "느림", normal: "보통", fast: "빠름", frantic: "폭주" },
    foods: "먹이 수",
    wrap: "가장자리 통과",
    theme: "테마",
  },
  showpiece: {
    title: "쇼케이스",
    label: "길이가 수백만 칸인 뱀",
    oneTick: "1틱 진행",
    stopped: "수동",
    flatOut: "최고 속도",
    wanted: (ticks) => `초당 ${compact(ticks)}`,
    ticksASecond: "초당 틱",
    length: "길이",
    zoomKeysHint: (zoomIn, zoomOut) => `휠 또는 ${zoomIn} ${zoomOut} 확대/축소`,
    zoomTouchHint: "두 손가락으로 확대/축소",
  },
};
