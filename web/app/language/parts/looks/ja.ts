import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ja");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "ゲーム", arena: "匹", storm: "発" };

const presets = { standard: "スタンダード", classic: "クラシック", wide: "ワイド", box: "ボックス", neon: "ネオン" };

const PARTS: Readonly<Record<string, string>> = {
  preferences: "一般設定",
  keys: "キー設定",
  snake: "スネークの設定",
  shooter: "シューティングの設定",
  bests: "ベストスコア",
  campaign: "星",
  "removed-levels": "削除したレベル",
  mix: "自分のミックス",
  bench: "ベンチマークの結果",
  draft: "レベルの下書き",
  game: "中断中のゲーム",
};

const SPECIES = "マムシ ボア コブラ ガーター ヒバカリ アマガサ マンバ パイソン シマヘビ ガラガラ タイパン ハブ".split(
  " ",
);

export const words: Translated<typeof english> = {
  settings: {
    music: "BGM",
    sound: "効果音",
    fullScreen: "全画面",
    done: "完了",
    startsNewGame: "ルールを変えると新しいゲームが始まります。",
  },
  online: {
    title: "オンライン",
    lead: "ほかの端末の友だちとスネークで遊べます。ルームを作ってリンクを送るか、友だちのルーム名を入力してください。",
    roomName: "ルーム名",
    enter: "ルームに入る",
    badRoomName: (most) => `ルーム名は文字、数字、-、_ の1〜${number(most)}文字です`,
    roomNameHint: (most) => `文字、数字、-、_ で${number(most)}文字まで。`,
    room: (name) => `ルーム ${name}`,
    yourName: "あなたの名前",
    players: "プレイヤー",
    host: "ホスト",
    marks: { ready: "準備OK", waiting: "準備中", away: "離席中", dropped: "切断", left: "退出", bot: "ボット" },
    watching: (count) => `${number(count)}人が観戦中`,
    watch: "観戦する",
    takeSeat: "参加する",
    ready: "準備OK",
    notReady: "準備に戻る",
    alone: "ボットとすぐに始めるか、友だちにリンクを送りましょう。途中からでも参加できます。",
    waitingForReady: (ready, all) => `${number(all)}人中${number(ready)}人が準備OK。全員そろうと始まります。`,
    invite: "招待リンク",
    otherAddress: "別のアドレス",
    onlyHere:
      "このリンクはこのコンピューターでしか開けません。ほかの人を招くには、--host 0.0.0.0 を付けてサーバーを起動してください。",
    rules: "ルール",
    waitingForDropped: "切断した人を少し待っています。",
    startWithout: "準備OKの人で開始",
    rule: (label, value) => `${label}：${value}`,
    rulesChanged: (changes) => `ホストがルールを変更しました${changes.length > 0 ? `（${changes.join("、")}）` : ""}。`,
    newMatch: "新しい試合になります。",
    restarted: "サーバーが再起動したか、ルームが閉じられました。同じルールで新しい試合を始めます。",
    news: {
      joined: (name) => `${name}が参加しました。`,
      left: (name) => `${name}が退出しました。`,
      dropped: (name) => `${name}の接続が切れました。`,
      back: (name) => `${name}が戻りました。`,
      host: (name) => `${name}がホストになりました。`,
    },
    youAreHost: "あなたがホストになりました。",
    askRules: {
      title: "ルールを変更しますか？",
      detail: "この試合は終了し、全員の勝利数が消えます。",
      yes: "新しい試合を始める",
    },
    askLeave: {
      title: "このラウンドから抜けますか？",
      detail: "不在の間はこのラウンドに勝てません。勝利数は試合が終わるまで残ります。",
      yes: "抜ける",
    },
    botWins: "このラウンドはボットの勝ち",
    stoodIn: "不在のプレイヤーの代役だったため、誰の勝ちにもなりません。",
    yourColour: "あなたの色",
    colours: {
      gold: "金",
      blue: "青",
      pink: "ピンク",
      white: "白",
      violet: "紫",
      orange: "オレンジ",
      mint: "ミント",
      brown: "茶",
    },
    lobbyWaits: (ready, all) => `ロビー：${number(all)}人中${number(ready)}人が準備OK`,
    badLevel: (reason) => `このレベルはオンラインでは遊べません：${reason}`,
    hostChooses: "ルールはホストが決めます。",
    replays: "リプレイ",
    round: (index) => `ラウンド${number(index)}`,
    lobby: "ロビー",
    spectating: "観戦中",
    nextRound: "次のラウンドから参加します",
    ping: "Ping",
    milliseconds: (ms) => `${number(ms)} ms`,
    connecting: "接続中…",
    lost: "サーバーが応答しません。再接続しています…",
    blocked:
      "サーバーは応答していますが、ルームに接続できません。プロキシが WebSocket を遮断している可能性があります。再接続しています…",
    foreign: (option: string): string =>
      `サーバーにこのページのアドレスが登録されていません。管理者は ${option} を付けて起動してください。`,
    noServer: {
      title: "オンラインにはサーバーが必要です",
      how: "このサイトにはゲームのファイルしかありません。誰かひとりが次のコマンドを実行し、表示されたアドレスを全員で開いてください。",
    },
    notIn: "ルームに入っていません",
    tryAgain: "再試行",
    refusals: {
      version: "サーバーのOuroはバージョンが異なります。再読み込みしてください。",
      message: "サーバーと正しく通信できませんでした。再読み込みしてください。",
      rate: "このページから一度に送ったメッセージが多すぎます。",
      "room-name": "このサーバーでは使えないルーム名です。",
      "rooms-full": "ルーム数が上限に達しています。既存のルームに入るか、あとでお試しください。",
      "room-full": "このルームは満員です。",
      "server-full": "サーバーが満員です。あとでお試しください。",
      "too-slow": "通信が遅すぎてプレイできません。",
      replaced: "別のタブがこの席を引き継ぎました。",
      name: "名前が長すぎます。",
      colour: "その色はほかのプレイヤーが使っています。",
      "not-host": "ルールを変更できるのはホストだけです。",
      "in-round": "ラウンドが終わるまでお待ちください。",
      "seats-full": "空いている席がありません。",
      level: "このレベルはオンラインでは遊べません。",
      turn: "方向転換が反映されませんでした。",
      "no-replay": "そのラウンドのリプレイはもう残っていません。",
    },
    levelTooLarge: (side) => `オンラインの盤面は1辺${number(side)}マスまでです。`,
  },
};
