import type { Translated } from "../catalogue.ts";
import type * as en from "../en/shooter-hud.ts";
import { number } from "./format.ts";

export const shooterHud: Translated<typeof en.shooterHud> = {
  gauges: { lives: "목숨", bombs: "폭탄", weapon: "무기", chain: "콤보" },
  times: (count) => `×${count}`,
  pickups: { weapon: "파워 업", shield: "보호막", bomb: "폭탄", life: "목숨 추가" },
  score: (score) => `점수 ${number(score)}`,
  stage: (stage) => `스테이지 ${stage}`,
  wave: (wave) => `웨이브 ${number(wave)}`,
  stages: ["산호 바다", "붉은 협곡", "빙하", "밤의 도시", "폭풍 위에서"],
  bosses: {
    albatross: "앨버트로스",
    scorpion: "스콜피온",
    halo: "헤일로",
    leviathan: "리바이어던",
    ouroboros: "우로보로스",
  },
  warning: "경고",
  approaching: "거대한 적 접근 중",
  clear: "스테이지 클리어",
  bonus: (score) => `보너스 ${number(score)}`,
  continue: "이어 할까요?",
  continueByKeys: (bomb) => `발사: 이어 하기 · ${bomb}: 포기`,
  continueByTouch: "탭하면 이어 하기 · 기다리면 포기",
  continuesLeft: (count) => `${count}회 남음 · 점수는 처음부터`,
  ending: {
    title: "고리는 끊어졌다",
    lines: ["폭풍이 걷히고 해가 떠오릅니다.", "파일럿, 이제 귀환하세요."],
    score: (score) => `최종 점수 ${number(score)}`,
  },
};
