// All Fives as Learn sees it. table/study/course.js describes each member.

/** @type {import("../../../table/study/course.js").Course} */
export const course = {
  game: "fives",
  rules: "all-fives",
  api: "/api",
  invitation: "New to dominoes? Learn by playing.",
  parts: ["The game", "Other ways to play"],
  ways: [
    { href: "/strategy", icon: "book", title: "Strategy", note: "Five tips, tested" },
    { href: "/puzzles?game=fives", icon: "eye", title: "Puzzles", note: "Find the play" },
  ],
  basicsDone: "That is the whole game. The rest can wait.",
  loadLesson: () => import("./lesson.js"),
  drills: {
    icon: "plus",
    note: "Add faster",
    levels: [
      { kind: "ends", title: "Two ends", quick: 3 },
      { kind: "doubles", title: "Doubles", quick: 4 },
      { kind: "spinner", title: "The spinner", quick: 5 },
      { kind: "arms", title: "Four arms", quick: 6 },
      { kind: "five-up", title: "Five-Up", quick: 8 },
    ],
    asks: ["count", "count", "play"],
    longAsk: "play",
    load: () => import("./drills.js"),
  },
  puzzles: {
    about: "In any theme, taking the points may be right or wrong.",
    filter: { name: "seating", legend: "Players", labels: { 2: "Two", 3: "Three", 4: "Four", teams: "Partners" } },
    load: () => import("../puzzles/poser.js"),
  },
};
