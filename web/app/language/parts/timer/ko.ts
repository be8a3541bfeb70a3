import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf, splitLead, splitTime } from "../../formats.ts";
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
  looks: "꾸미기",
  feats: "획득한 꾸미기",
  "removed-levels": "삭제한 레벨",
  mix: "나만의 조합",
  bench: "벤치마크 결과",
  draft: "에디터 초안",
  game: "진행 중인 게임",
};

const SPECIES = "살무사 보아 코브라 가터뱀 유혈목이 우산뱀 맘바 비단뱀 구렁이 방울뱀 타이판 바이퍼".split(" ");

export const words: Translated<typeof english> = {
  records: {
    title: "기록",
    newerHere:
      "더 새로운 버전의 Ouro가 이 브라우저에 저장한 데이터는 그대로 둡니다. 새로고침해서 업데이트하세요. 그 전에는 일부 새 설정과 점수가 저장되지 않습니다.",
    none: "한 판 해 보세요. 최고 기록을 여기서 다시 볼 수 있습니다.",
    games: "게임 수",
    wins: "승리",
    points: "총점",
    time: "플레이 시간",
    date,
    duration: (ms) => {
      const seconds = Math.round(ms / 1000);
      const minutes = Math.floor(seconds / 60);
      if (minutes >= 60) return `${number(Math.floor(minutes / 60))}시간 ${minutes % 60}분`;
      return minutes > 0 ? `${minutes}분 ${seconds % 60}초` : `${seconds}초`;
    },
    moves: (moves) => `이동 ${number(moves)}번`,
    foods: (foods) => `먹이 ${number(foods)}개`,
    pace: (tickMs) => `초당 ${decimal(1000 / tickMs, 1)}칸`,
    fromStage: (stage) => `스테이지 ${stage}부터`,
    snake: "스네이크",
    other: "기타 게임",
    showAll: (count) => `${number(count)}개 모두 보기`,
    watch: "보기",
    noReplay: "리플레이 없음",
    replayOf: (score) => `${number(score)}점 리플레이`,
    deletion: {
      label: "삭제",
      question: "이 기록을 삭제할까요?",
      loses: (record) => `${record}. 최고 점수와 리플레이가 영구히 삭제됩니다.`,
      failed: "브라우저에서 기록을 삭제하지 못했습니다.",
    },
    leftOut: {
      part: (name) => (Object.hasOwn(PARTS, name) ? PARTS[name] : name),
      newer: (parts) =>
        `더 새로운 버전의 Ouro가 저장해서 표시하거나 내보낼 수 없는 데이터가 있습니다: ${parts}. 새로고침해서 업데이트하세요.`,
      unreadable: (parts) =>
        `저장된 데이터 일부가 손상되었습니다: ${parts}. 손상된 부분은 브라우저에 남지만 표시하거나 내보내지 않습니다.`,
    },
    file: {
      title: "내 데이터",
      hint: "기록, 설정, 별, 레벨을 파일 하나에 담습니다. 진행 중인 게임은 빠집니다. 가져오면 지금 데이터에 더해집니다.",
      export: "내보내기",
      import: "가져오기",
      importing: "가져오는 중…",
      imported: "가져왔습니다. 기존 데이터는 그대로입니다.",
      unproven: (count, first) =>
        `가져왔지만, 파일의 리플레이로 확인되지 않는 기록 ${number(count)}개(${first}${count > 1 ? " 등" : ""})는 제외했습니다. 기존 데이터는 그대로입니다.`,
      notStored: "브라우저 저장 공간이 가득 찼거나 차단되었습니다",
      newerHere: "더 새로운 버전의 Ouro가 이 브라우저에 데이터를 저장했습니다. 새로고침하세요",
      refused: (reason) => `아무것도 가져오지 못했습니다: ${reason}.`,
      tooLarge: (mebibytes) => `파일이 한도인 ${mebibytes} MiB보다 큽니다`,
      overLimit: "저장했지만 파일이 너무 커서 다시 가져올 수는 없습니다.",
      unreadable: "파일을 읽지 못했습니다",
      garbled: (wanted) => `가져왔지만 일부 이름의 글자가 깨졌습니다. 파일을 편집했다면 ${wanted}로 저장하세요.`,
      otherEncoding: (wanted) =>
        `파일이 손상되었거나 ${wanted} 텍스트가 아닙니다. 내보낸 파일이라면 ${wanted}로 다시 저장하세요`,
      foreign: "Ouro에서 내보낸 파일이 아닙니다",
      cutShort: "파일이 중간에 잘렸습니다",
      broken: "올바른 JSON 파일이 아닙니다",
      newer: "더 새로운 버전의 Ouro에서 만든 파일입니다. 새로고침하거나 업데이트하세요",
      damaged: (part) => `파일의 “${part}” 부분이 손상되었습니다`,
      badReplay: (key, reason) => `“${key}” 기록에 문제가 있습니다(${reason})`,
    },
  },
  speedrun: {
    title: "스피드런 타이머",
    splits: "스피드런 구간 기록",
    apples: (apples: number): string => `사과 ${number(apples)}개`,
    allApples: "모든 사과",
    all: "전부",
    time: splitTime,
    lead: splitLead,
  },
  daily: {
    title: "일일 도전",
    caption: "모두가 같은 게임에 도전합니다. 매일 UTC 자정에 바뀝니다.",
    day: (day) => date(day, "UTC"),
    kinds: { snake: "오늘의 스네이크", shooter: "오늘의 슈팅" },
    unknown: "일일 도전은 “snake”와 “shooter”뿐입니다",
    notPlayed: "오늘은 아직 기록 없음",
    streak: (days) => `${number(days)}일 연속`,
    result: "결과",
    summary: (title, day, score) => `Ouro ${title} ${day}: ${number(score)}점`,
    copy: "결과 복사",
    copied: "복사 완료",
    copyByHand: "선택된 글을 복사하세요",
  },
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
    highest: "최고",
    tick: (tick) => `${number(tick)}틱`,
    scoreboard: "점수. 뱀을 고르면 따라갑니다",
    snakeNumber: (index) => `뱀 ${number(index)}`,
    wins: (name) => `승자: ${name}`,
    undecided: "승자 없음: 도중에 끝난 리플레이",
    out: "탈락",
    follow: "따라가기",
    following: (name) => `${name} 따라가는 중.`,
    followHint: (key) => `${key} 다음 뱀`,
    youSteer: (name) => `${name} 대신 플레이하고, 나머지는 봇이 조종합니다.`,
    tookOver: (tick, score) => `${number(tick)}틱, ${number(score)}점에서 이어받았습니다.`,
    resets: { snake: "죽으면 점수가 0이 됩니다.", shooter: "이어 하면 점수가 0이 됩니다." },
    highestCounts: "도달한 최고 점수로 겨룹니다.",
    finalCounts: "최종 점수가 높은 쪽이 이깁니다.",
    share: {
      title: "공유",
      hint: "링크에 게임 전체가 담겨 있습니다. 링크를 열면 누구나 보거나 대결할 수 있습니다.",
      opensAt: (tick) => `${number(tick)}틱에서 열립니다.`,
      tooLong: "링크에 담기에는 너무 긴 리플레이입니다. 파일로 저장해서 보내세요.",
    },
  },
};
