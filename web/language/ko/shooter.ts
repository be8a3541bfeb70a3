import type { Translated } from "../catalogue.ts";
import type * as en from "../en/shooter.ts";
import { number } from "./format.ts";

export const shooter: Translated<typeof en.shooter> = {
  title: "슈팅",
  caption: "하늘로 출격",
  label: "슈팅 화면",
  keysHint: (fly, fire, bomb, slow) => `${fly} 이동 · ${fire} 발사 · ${bomb} 폭탄 · ${slow} 저속`,
  originalKeysHint: (fly, fire) => `${fly} 이동 · ${fire} 발사`,
  touchHint: "어디서든 드래그해 이동, 발사는 자동",
  bomb: "폭탄",
  mode: "모드",
  modes: { campaign: "캠페인", endless: "무한", original: "오리지널" },
  difficulty: "난이도",
  difficulties: { easy: "쉬움", normal: "보통", hard: "어려움" },
  stage: "시작 스테이지",
  practice: "연습",
  unlimitedLives: "무한 목숨으로 연습",
  shotDown: "격추되었습니다.",
  shotDownInStage: (stage) => `스테이지 ${number(stage)}에서 격추되었습니다.`,
  shotDownInWave: (wave) => `웨이브 ${number(wave)}에서 격추되었습니다.`,
  skyIsClear: "하늘에 평화가 돌아왔습니다.",
};
