import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ko");

export const words: Translated<typeof english> = {
  replays: {
    watchEnd: "리플레이",
    title: "리플레이",
    checking: "리플레이 확인 중…",
    open: "리플레이 열기",
    cannotOpen: (reason) => `리플레이를 열 수 없습니다: ${reason}.`,
    notHeld: "링크에 리플레이가 들어 있지 않습니다. 파일을 다시 여세요",
    unreadable: "파일을 읽지 못했습니다",
    snake: "스네이크",
    seed: (seed) => `시드 ${seed}`,
    fromStage: (stage) => `스테이지 ${number(stage)}부터`,
    invulnerable: "무적 연습",
    clock,
    time: "시간",
    final: "최종",
    timeOf: (ms, wholeMs) => `${clock(wholeMs)} 중 ${clock(ms)}`,
    play: "재생",
    stepBack: "한 칸 뒤로",
    stepOn: "한 칸 앞으로",
    speed: "속도",
    times: (speed) => `${number(speed)}×`,
    keysHint: "Space 재생 · ← → 건너뛰기 · 쉼표/마침표 한 칸씩 · ↑ ↓ 속도",
    playOn: "여기서부터 플레이",
    practice: "연습",
    practiceBrief: "연습은 기록에 남지 않습니다.",
    race: "대결",
    raceBrief: (score) => `고스트의 점수는 ${number(score)}점입니다.`,
    you: "나",
    ghost: "고스트",
    verdicts: { won: "고스트를 이겼습니다!", lost: "고스트 승리", tied: "무승부" },
    sooner: "동점이므로 먼저 끝낸 쪽이 이깁니다.",
    share: {
      title: "공유",
      hint: "링크에 게임 전체가 담겨 있습니다. 링크를 열면 누구나 보거나 대결할 수 있습니다.",
      tooLong: "링크에 담기에는 너무 긴 리플레이입니다. 파일로 저장해서 보내세요.",
    },
  },
  links: {
    payloads: { level: "레벨", replay: "리플레이" },
    altered: (payload) => `${payload} 링크가 손상되었습니다. 링크를 다시 받으세요`,
    cutShort: (payload) => `${payload} 링크가 잘렸습니다. 끝까지 복사하세요`,
    newer: (payload) => `더 새로운 버전의 Ouro에서 만든 ${payload} 링크입니다. 새로고침하거나 업데이트하세요`,
    tooLong: (payload, most) => `${payload} 링크가 한도인 ${number(most)}자를 넘습니다`,
    tooLarge: (payload, most) => `${payload} 링크의 내용이 한도인 ${number(most)}바이트를 넘습니다`,
  },
};
