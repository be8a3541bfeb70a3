import type { Catalogue } from "./catalogue.ts";
import { clock, formatsOf } from "./formats.ts";
import { words as cards } from "./parts/cards/ko.ts";
import { words as editor } from "./parts/editor/ko.ts";
import { words as online } from "./parts/online/ko.ts";
import { words as records } from "./parts/records/ko.ts";
import { words as runs } from "./parts/runs/ko.ts";
import { words as seats } from "./parts/seats/ko.ts";
import { words as viewer } from "./parts/viewer/ko.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ko");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "판", arena: "마리", storm: "발" };

export const catalogue: Catalogue = {
  number,
  decimal,
  list,
  sentences: (all) => all.join(" "),
  name: "Ouro",
  title: (screen) => `${screen} · Ouro`,
  tagline: "먹고, 자라고, 꼬리는 조심!",
  loading: "불러오는 중…",
  access: { highContrast: "고대비", reducedMotion: "동작 줄이기" },
  keys: { space: "Space", escape: "Esc" },
  ...runs,
  ...cards,
  ...editor,
  ...seats,
  ...viewer,
  ...records,
  ...online,
  bench: {
    title: "벤치마크",
    intro:
      "이 기기에서 Ouro의 WebAssembly 코어와 JavaScript의 속도를 겨룹니다. 모두 똑같이 움직이며, 마지막 보드도 같아야 합니다.",
    run: "실행",
    stop: "중지",
    board,
    size: (scenario, amount) => (scenario in COUNTED ? `${number(amount)}${COUNTED[scenario]}` : board(amount)),
    options: {
      title: "측정 항목",
      scenarios: "시나리오",
      sizes: "보드",
      time: "항목당 시간",
      seconds: (ms) => `${number(ms / 1000)}초`,
      hint: "가장 큰 보드 두 개에는 수 GB의 메모리가 필요합니다.",
    },
    scenarios: {
      rows: { name: "행", about: "보드의 절반을 채운 뱀이 행을 따라 훑습니다." },
      columns: { name: "열", about: "보드의 절반을 채운 뱀이 열을 따라 훑으며 캐시 미스를 냅니다." },
      game: { name: "한 판 전체", about: "순환 경로를 따라 이길 때까지 한 판을 합니다. 작은 보드 전용입니다." },
      food: { name: "마지막 먹이", about: "거의 찬 보드에서 꼬리 근처에 마지막 먹이를 놓습니다." },
      count: { name: "먼 먹이", about: "보드 전체를 세어 꼬리에서 먼 곳에 마지막 먹이를 놓습니다." },
      step: { name: "1틱씩", about: "절반이 찬 보드에서 틱마다 한 번씩 호출합니다." },
      snapshot: { name: "스냅숏", about: "절반이 찬 보드의 스냅숏을 찍고 복원합니다." },
      memory: { name: "메모리", about: "뱀이 보드를 다 채울 만큼 긴 게임을 만듭니다." },
      leak: { name: "누수", about: "게임을 백만 번 만들고 해제합니다. 작은 보드 전용입니다." },
      batch: { name: "배치", about: "작은 게임 1,024판을 호출 한 번으로 진행하고, 각각 머리 주변을 관측합니다." },
      arena: {
        name: "아레나",
        about: "4,096² 보드에서 봇 1,000마리와 10,000마리가 움직입니다. 판단 시간도 포함합니다.",
      },
      storm: { name: "탄막", about: "슈팅의 총알 1,000~100,000발이 서로 부딪혀 사라집니다." },
    },
    contenders: {
      core: "WebAssembly",
      native: "네이티브",
      javascript: "최적화 JavaScript",
      tutorial: "튜토리얼식",
      pairs: "모든 쌍 비교",
      threads: "스레드",
    },
    perUnit: {
      tick: "틱당 시간",
      food: "먹이당 시간",
      copy: "스냅숏당 시간",
      game: "게임당 시간",
      step: "스텝당 시간",
    },
    status: {
      ready: (count) => `${number(count)}건을 측정합니다.`,
      nothing: "시나리오와 그에 맞는 보드를 고르세요.",
      running: (scenario, at) => `${scenario} 측정 중 (${at})…`,
      done: "완료했습니다. 모두 같은 보드로 끝났습니다.",
      stopped: "중지했습니다. 지금까지의 결과는 남아 있습니다.",
      failed: (reason) => `벤치마크가 중단되었습니다: ${reason}.`,
      notLoaded: "워커를 불러오지 못했습니다",
      outOfMemory: (sides) =>
        `${list(sides.map(board))} 보드에서 메모리가 부족해 일부 결과가 빠졌습니다. 더 작은 보드를 고르세요.`,
    },
    results: {
      title: "결과",
      empty: "결과가 나오는 대로 여기에 그려집니다.",
      chart: (scenario) => `${scenario}: 크기별 시간. 수치는 아래 표에 있습니다.`,
      scales: "낮을수록 빠릅니다. 두 축 모두 로그 눈금입니다.",
      size: "크기",
      contender: "구현",
      spread: "편차",
      perSecond: "초당",
      rate: (perSecond) => compact(perSecond, 3),
      ratio: "코어 대비",
      bytes: "칸당 바이트",
      meanLength: "평균 길이",
      lost: "누수 바이트",
      outOfMemory: "메모리 부족",
      tooShort: "너무 짧아 이 브라우저의 시계로는 잴 수 없음",
      method: (rounds) =>
        `번갈아 ${rounds}회 측정한 중앙값입니다. 편차는 가운데 절반의 폭이고, ‘코어 대비’는 WebAssembly 시간의 몇 배인지를 뜻합니다.`,
      partial: "> 표시는 가장 빠른 구간인 게임 초반만 실행한 구현입니다.",
      json: "JSON 내보내기",
      csv: "CSV 내보내기",
    },
    frames: {
      title: "프레임 비용",
      about:
        "절반이 찬 4,096² 보드를 1280×720으로 근접 화면부터 전체 화면까지 그리고, 이어서 슈팅 화면 크기로 탄막을 그리는 데 드는 스크립트 시간입니다. 한도는 중앙값 기준입니다.",
      run: "프레임 측정",
      canvas: "그리는 중인 보드",
      view: "화면",
      wholeBoard: "보드 전체",
      pixelsACell: (pixels) => `칸당 ${number(pixels)} px`,
      bullets: (count) => `총알 ${number(count)}발`,
      median: "중앙값",
      worst: "최악",
      limit: "한도",
      verdict: (limitMs, met) => `${number(limitMs)} ms, ${met ? "충족" : "초과"}`,
      milliseconds: (ms) => `${decimal(ms, 1)} ms`,
    },
  },
};
