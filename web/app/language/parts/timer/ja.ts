import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf, splitLead, splitTime } from "../../formats.ts";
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
  looks: "見た目",
  feats: "獲得した見た目",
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
  records: {
    title: "記録",
    newerHere:
      "新しいバージョンのOuroがこのブラウザに保存したデータは、そのまま残します。再読み込みして更新してください。それまでは一部の設定やスコアが保存されません。",
    none: "ゲームを遊ぶと、ベスト記録をここで見返せます。",
    games: "プレイ回数",
    wins: "勝利数",
    points: "合計スコア",
    time: "プレイ時間",
    date,
    duration: (ms) => {
      const seconds = Math.round(ms / 1000);
      const minutes = Math.floor(seconds / 60);
      if (minutes >= 60) return `${number(Math.floor(minutes / 60))}時間${minutes % 60}分`;
      return minutes > 0 ? `${minutes}分${seconds % 60}秒` : `${seconds}秒`;
    },
    moves: (moves) => `${number(moves)}手`,
    foods: (foods) => `エサ${number(foods)}個`,
    pace: (tickMs) => `毎秒${decimal(1000 / tickMs, 1)}手`,
    fromStage: (stage) => `ステージ${stage}から`,
    snake: "スネーク",
    other: "その他のゲーム",
    showAll: (count) => `${number(count)}件すべて表示`,
    watch: "見る",
    noReplay: "リプレイなし",
    replayOf: (score) => `${number(score)}点のリプレイ`,
    deletion: {
      label: "削除",
      question: "この記録を削除しますか？",
      loses: (record) => `${record}。ベストスコアとリプレイは元に戻せません。`,
      failed: "ブラウザから記録を削除できませんでした。",
    },
    leftOut: {
      part: (name) => (Object.hasOwn(PARTS, name) ? PARTS[name] : name),
      newer: (parts) =>
        `新しいバージョンのOuroが保存したため、表示も書き出しもできないデータがあります：${parts}。再読み込みして更新してください。`,
      unreadable: (parts) =>
        `保存データの一部が壊れています：${parts}。壊れた部分はブラウザに残りますが、表示も書き出しもされません。`,
    },
    file: {
      title: "データ",
      hint: "記録、設定、星、レベルを1つのファイルにまとめます。中断中のゲームは含みません。取り込むと今のデータに追加されます。",
      export: "書き出す",
      import: "取り込む",
      importing: "取り込み中…",
      imported: "取り込みました。元のデータはそのままです。",
      unproven: (count, first) =>
        `取り込みましたが、ファイルのリプレイで確認できない記録${number(count)}件（${first}${count > 1 ? "など" : ""}）は除きました。元のデータはそのままです。`,
      notStored: "ブラウザの保存領域がいっぱいか、使用できません",
      newerHere: "新しいバージョンのOuroがこのブラウザにデータを保存しています。再読み込みしてください",
      refused: (reason) => `何も取り込めませんでした：${reason}。`,
      tooLarge: (mebibytes) => `ファイルが上限の${mebibytes} MiBを超えています`,
      overLimit: "保存しましたが、ファイルが大きすぎるため再び取り込むことはできません。",
      unreadable: "ファイルを読み込めませんでした",
      garbled: (wanted) =>
        `読み込みましたが、一部の名前の文字が失われています。ファイルを編集した場合は、${wanted}で保存してください。`,
      otherEncoding: (wanted) =>
        `ファイルが壊れているか、${wanted}のテキストではありません。書き出したファイルであれば、${wanted}で保存し直してください`,
      foreign: "Ouroから書き出したファイルではありません",
      cutShort: "ファイルが途中で切れています",
      broken: "ファイルが正しいJSONではありません",
      newer: "新しいバージョンのOuroで作られたファイルです。再読み込みか更新をしてください",
      damaged: (part) => `ファイルの「${part}」が壊れています`,
      badReplay: (key, reason) => `記録「${key}」に問題があります（${reason}）`,
    },
  },
  speedrun: {
    title: "スピードランタイマー",
    splits: "スピードランの区間記録",
    apples: (apples: number): string => `リンゴ${number(apples)}個`,
    allApples: "すべてのリンゴ",
    all: "全部",
    time: splitTime,
    lead: splitLead,
  },
  daily: {
    title: "デイリー",
    caption: "みんなで同じゲームに挑戦。毎日UTCの0時に更新されます。",
    day: (day) => date(day, "UTC"),
    kinds: { snake: "今日のスネーク", shooter: "今日のシューティング" },
    unknown: "デイリーは「snake」と「shooter」の2つです",
    notPlayed: "今日はまだ記録なし",
    streak: (days) => `${number(days)}日連続`,
    result: "結果",
    summary: (title, day, score) => `Ouro ${title} ${day}：${number(score)}点`,
    copy: "結果をコピー",
    copied: "コピーしました",
    copyByHand: "選択した文をコピーしてください",
  },
  replays: {
    watchEnd: "リプレイ",
    title: "リプレイ",
    checking: "リプレイを確認中…",
    open: "リプレイを開く",
    cannotOpen: (reason) => `リプレイを開けません：${reason}。`,
    notHeld: "リンクにリプレイが含まれていません。ファイルを開き直してください",
    unreadable: "ファイルを読み込めませんでした",
    snake: "スネーク",
    seed: (seed) => `シード ${seed}`,
    fromStage: (stage) => `ステージ${number(stage)}から`,
    invulnerable: "無敵で練習",
    clock,
    time: "時間",
    final: "最終",
    timeOf: (ms, wholeMs) => `${clock(wholeMs)}中${clock(ms)}`,
    play: "再生",
    stepBack: "コマ戻し",
    stepOn: "コマ送り",
    speed: "速さ",
    times: (speed) => `${number(speed)}×`,
    keysHint: "Spaceで再生 · ← → でスキップ · カンマとピリオドでコマ送り · ↑ ↓ で速さ",
    playOn: "ここからプレイ",
    practice: "練習",
    practiceBrief: "練習は記録に残りません。",
    race: "勝負",
    raceBrief: (score) => `ゴーストのスコアは${number(score)}点です。`,
    you: "あなた",
    ghost: "ゴースト",
    verdicts: { won: "ゴーストに勝利！", lost: "ゴーストの勝ち", tied: "引き分け" },
    sooner: "同点のため、早く終えたほうの勝ちです。",
    highest: "最高",
    tick: (tick) => `${number(tick)}ティック`,
    scoreboard: "スコア。ヘビを選ぶと追いかけます",
    snakeNumber: (index) => `ヘビ${number(index)}`,
    wins: (name) => `勝者：${name}`,
    undecided: "勝者なし：決着前のリプレイです",
    out: "脱落",
    follow: "追いかける",
    following: (name) => `${name}を追いかけています。`,
    followHint: (key) => `${key}で次のヘビ`,
    youSteer: (name) => `あなたは${name}を、ほかはボットが操作します。`,
    tookOver: (tick, score) => `${number(tick)}ティック目、${number(score)}点から引き継ぎました。`,
    resets: { snake: "やられるとスコアは0に戻ります。", shooter: "コンティニューするとスコアは0に戻ります。" },
    highestCounts: "到達した最高スコアで競います。",
    finalCounts: "最終スコアが高いほうの勝ちです。",
    share: {
      title: "共有",
      hint: "リンクにゲームがまるごと入っています。開いた人は再生も勝負もできます。",
      opensAt: (tick) => `${number(tick)}ティック目から開きます。`,
      tooLong: "このリプレイは長すぎてリンクにできません。ファイルに保存して送ってください。",
    },
  },
};
