// Texas 42 as Learn sees it. table/study/course.js describes each member.

/** @type {import("../../../table/study/course.js").Course} */
export const course = {
  game: "texas-42",
  rules: "texas-42",
  api: "/api/learn/texas-42",
  invitation: "New to 42? Make your first bid in fifteen minutes.",
  parts: ["Up to your first bid", "After your first game"],
  ways: [{ href: "/puzzles?game=texas-42", icon: "eye", title: "Puzzles", note: "Bid, make, set and nello" }],
  basicsDone: "That is enough for a real game. Each bid made or set scores a mark, and seven marks win.",
  loadLesson: () => import("./lesson.js"),
  drills: {
    icon: "check",
    note: "Who takes it? Which tiles may you play?",
    levels: [
      { kind: "suits", title: "A suit as trump", quick: 6 },
      { kind: "traps", title: "Tricky trumps", quick: 7 },
      { kind: "doubles", title: "Doubles as trump", quick: 7 },
      { kind: "follow-me", title: "Follow me", quick: 6 },
      { kind: "mixed", title: "Any trump", quick: 7 },
    ],
    asks: ["taker", "playable"],
    longAsk: "playable",
    load: () => import("./drills.js"),
  },
  puzzles: {
    about: "A theme is a question, and its answer may go either way.",
    filter: {
      name: "part",
      legend: "Part of the game",
      labels: { bidding: "Bid", making: "Make", setting: "Set", nello: "Nello" },
    },
    load: () => import("../puzzles/poser.js"),
  },
};
