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
  settings: {
    music: "음악",
    sound: "효과음",
    fullScreen: "전체 화면",
    done: "완료",
    startsNewGame: "규칙을 바꾸면 새 게임이 시작됩니다.",
  },
  online: {
    title: "온라인",
    lead: "다른 기기의 친구와 스네이크를 즐기세요. 방을 만들어 링크를 보내거나, 친구의 방 이름을 입력하세요.",
    roomName: "방 이름",
    enter: "입장하기",
    badRoomName: (most) => `방 이름은 글자, 숫자, -, _로 1~${number(most)}자여야 합니다`,
    roomNameHint: (most) => `글자, 숫자, -, _로 최대 ${number(most)}자입니다.`,
    room: (name) => `${name} 방`,
    yourName: "내 이름",
    players: "플레이어",
    host: "방장",
    marks: { ready: "준비 완료", waiting: "준비 중", away: "자리 비움", dropped: "연결 끊김", left: "나감", bot: "봇" },
    watching: (count) => `${number(count)}명 관전 중`,
    watch: "관전하기",
    takeSeat: "참가하기",
    ready: "준비 완료",
    notReady: "준비 취소",
    alone: "봇과 바로 시작하거나 친구에게 링크를 보내세요. 친구는 언제든 참가할 수 있습니다.",
    waitingForReady: (ready, all) => `${number(all)}명 중 ${number(ready)}명 준비 완료. 모두 준비하면 시작합니다.`,
    invite: "초대 링크",
    otherAddress: "다른 주소",
    onlyHere: "이 링크는 이 컴퓨터에서만 열립니다. 다른 사람을 초대하려면 --host 0.0.0.0 옵션으로 서버를 시작하세요.",
    rules: "규칙",
    waitingForDropped: "연결이 끊긴 사람을 잠시 기다립니다.",
    startWithout: "준비된 사람끼리 시작",
    rule: (label, value) => `${label}: ${value}`,
    rulesChanged: (changes) => `방장이 규칙을 바꿨습니다${changes.length > 0 ? `(${changes.join(", ")})` : ""}.`,
    newMatch: "새 경기가 시작됩니다.",
    restarted: "서버가 다시 시작되었거나 방이 닫혔습니다. 같은 규칙으로 새 경기를 시작합니다.",
    news: {
      joined: (name) => `${name} 님이 들어왔습니다.`,
      left: (name) => `${name} 님이 나갔습니다.`,
      dropped: (name) => `${name} 님의 연결이 끊겼습니다.`,
      back: (name) => `${name} 님이 돌아왔습니다.`,
      host: (name) => `${name} 님이 방장이 되었습니다.`,
    },
    youAreHost: "이제 내가 방장입니다.",
    askRules: { title: "규칙을 바꿀까요?", detail: "이 경기가 끝나고 모두의 승수가 사라집니다.", yes: "새 경기 시작" },
    askLeave: {
      title: "이 라운드에서 나갈까요?",
      detail: "나가 있는 동안에는 이 라운드를 이길 수 없습니다. 승수는 경기가 끝날 때까지 유지됩니다.",
      yes: "나가기",
    },
    botWins: "봇이 라운드에서 이겼습니다",
    stoodIn: "자리에 없는 플레이어를 대신한 봇이라 누구의 승리도 아닙니다.",
    yourColour: "내 색상",
    colours: {
      gold: "금색",
      blue: "파랑",
      pink: "분홍",
      white: "흰색",
      violet: "보라",
      orange: "주황",
      mint: "민트",
      brown: "갈색",
    },
    lobbyWaits: (ready, all) => `대기실: ${number(all)}명 중 ${number(ready)}명 준비`,
    badLevel: (reason) => `온라인에서 플레이할 수 없는 레벨입니다: ${reason}`,
    hostChooses: "규칙은 방장이 정합니다.",
    replays: "리플레이",
    round: (index) => `${number(index)}라운드`,
    lobby: "대기실",
    spectating: "관전 중",
    nextRound: "다음 라운드부터 참가합니다",
    ping: "핑",
    milliseconds: (ms) => `${number(ms)} ms`,
    connecting: "연결 중…",
    lost: "서버가 응답하지 않습니다. 다시 시도하는 중…",
    blocked:
      "서버는 응답하지만 방에 연결할 수 없습니다. 프록시가 WebSocket을 차단하고 있을 수 있습니다. 다시 시도하는 중…",
    foreign: (option: string): string =>
      `서버에 이 페이지의 주소가 등록되어 있지 않습니다. 운영자가 ${option} 옵션으로 서버를 시작해야 합니다.`,
    noServer: {
      title: "온라인 플레이에는 서버가 필요합니다",
      how: "이 사이트에는 게임 파일만 있습니다. 한 명이 아래 명령을 실행하고, 표시되는 주소로 모두 접속하세요.",
    },
    notIn: "방에 들어가 있지 않습니다",
    tryAgain: "다시 시도",
    refusals: {
      version: "서버의 Ouro 버전이 다릅니다. 페이지를 새로고침하세요.",
      message: "서버와 통신이 맞지 않습니다. 페이지를 새로고침하세요.",
      rate: "이 페이지가 한꺼번에 너무 많은 메시지를 보냈습니다.",
      "room-name": "이 서버에서 쓸 수 없는 방 이름입니다.",
      "rooms-full": "서버에 방을 더 만들 수 없습니다. 열려 있는 방에 들어가거나 나중에 다시 시도하세요.",
      "room-full": "방이 가득 찼습니다.",
      "server-full": "서버가 가득 찼습니다. 나중에 다시 시도하세요.",
      "too-slow": "연결이 너무 느려 게임을 할 수 없습니다.",
      replaced: "다른 탭에서 이 자리로 접속했습니다.",
      name: "이름이 너무 깁니다.",
      colour: "다른 플레이어가 쓰는 색상입니다.",
      "not-host": "규칙은 방장만 바꿀 수 있습니다.",
      "in-round": "라운드가 끝난 뒤에 할 수 있습니다.",
      "seats-full": "빈자리가 없습니다.",
      level: "온라인에서 플레이할 수 없는 레벨입니다.",
      turn: "방향 전환이 반영되지 않았습니다.",
      "no-replay": "그 라운드의 리플레이는 더 이상 남아 있지 않습니다.",
    },
    levelTooLarge: (side) => `온라인 보드는 한 변이 최대 ${number(side)}칸입니다.`,
  },
};
