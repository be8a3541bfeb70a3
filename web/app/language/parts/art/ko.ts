import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ko");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "판", arena: "마리", storm: "발" };

const presets = { standard: "스탠더드", classic: "클래식", wide: "와이드", box: "박스", neon: "네온" };

const PARTS: Readonly<Record<string, string>> = {
  preferences: "일반 설정",
  keys: "키 설정",
  snake: "스네이크 설정",
  shooter: "슈팅 설정",
  bests: "최고 점수",
  campaign: "별",
  "removed-levels": "삭제한 레벨",
  mix: "나만의 조합",
  bench: "벤치마크 결과",
  draft: "에디터 초안",
  game: "진행 중인 게임",
};

const SPECIES = "살무사 보아 코브라 가터뱀 유혈목이 우산뱀 맘바 비단뱀 구렁이 방울뱀 타이판 바이퍼".split(" ");

export const words: Translated<typeof english> = {
  announce: {
    ready: (game) => `${game} 준비 완료.`,
    playing: "플레이 중입니다.",
    paused: "게임이 일시정지되었습니다.",
    score: (score) => `${number(score)}점.`,
    twists: {
      flipped: "머리와 꼬리가 바뀌었습니다.",
      tunnelled: "터널을 지났습니다.",
      unlocked: "보물 상자가 열렸습니다.",
      delivered: "나무 상자를 옮겼습니다.",
      broke: "나무 상자가 부서졌습니다.",
    },
    stage: (stage, lives, bombs) => `스테이지 ${number(stage)}. 목숨 ${number(lives)}개, 폭탄 ${number(bombs)}개.`,
    wave: (wave, lives, bombs) => `웨이브 ${number(wave)}. 목숨 ${number(lives)}개, 폭탄 ${number(bombs)}개.`,
  },
};
