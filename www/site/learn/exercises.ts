// The site's lessons and puzzles, and how far the visitor has come with them.
import type { Overview } from "#protocol";
import type { Words } from "../../locales/words.js";
import lessonList from "../lessons.json" with { type: "json" };
import puzzleList from "../puzzles.json" with { type: "json" };

export interface Exercise {
  /** What its progress is kept under. */
  key: string;
  address: string;
  position: string;
}

export const LESSONS = lessonList.map((lesson, index) => ({
  ...lesson,
  number: index + 1,
  key: `lesson/${lesson.id}`,
  address: `lesson-${lesson.id}`,
}));

export const PUZZLES = puzzleList.map((puzzle, index) => ({
  ...puzzle,
  number: index + 1,
  key: `puzzle/${index + 1}`,
  address: `puzzle-${index + 1}`,
}));

export type Lesson = (typeof LESSONS)[number];
export type Puzzle = (typeof PUZZLES)[number];

/** A lesson's positions, from easy to hard. The last has the lesson's own key, and so solves it. */
export function tasksOf(lesson: Lesson) {
  const more = lesson.more.map(({ answer, ...rest }) => ({
    ...rest,
    answers: [answer],
    trap: null,
  }));
  return [lesson, ...more].map((task, index) => ({
    ...task,
    address: lesson.address,
    key: index < more.length ? `${lesson.key}/${index + 1}` : lesson.key,
  }));
}

export const CHAPTERS = {
  first: LESSONS.slice(0, 6),
  middle: LESSONS.slice(6, 10),
  edges: LESSONS.slice(10),
};

export const DIFFICULTIES = ["easy", "medium", "hard"];

export const puzzlesOf = (difficulty: string) =>
  PUZZLES.filter((puzzle) => puzzle.difficulty === difficulty);

const DAY_MS = 24 * 60 * 60 * 1000;
/** A prime, so that every puzzle comes before any comes again, and the difficulty varies. */
const STRIDE = 173;

export type Daily = Puzzle & { day: string };

/** The puzzle of the day, and an easy one. They depend on nothing but the visitor's date. */
export function dailies(): Daily[] {
  const now = new Date();
  const day = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const step = (Date.parse(day) / DAY_MS) * STRIDE;
  const main = PUZZLES[step % PUZZLES.length];
  const easyOnes = puzzlesOf("easy");
  const [first, spare] = [step, step + 1].map((index) => easyOnes[index % easyOnes.length]);
  return [
    { ...main, day, key: `daily/${day}`, address: "daily" },
    { ...(first === main ? spare : first), day, key: `daily/${day}-easy`, address: "daily-easy" },
  ];
}

export const dateOf = ({ language }: Words, { day }: Daily) =>
  new Date(day).toLocaleDateString(language, { month: "long", day: "numeric", timeZone: "UTC" });

export class Progress {
  #tried;

  constructor({ exercises }: Overview) {
    this.#tried = new Map(exercises.map((tried) => [tried.id, tried]));
  }

  #solvedAt = ({ key }: Exercise) => this.#tried.get(key)?.solvedAt ?? 0;

  isSolved = (exercise: Exercise) => this.#solvedAt(exercise) > 0;

  tries = ({ key }: Exercise) => this.#tried.get(key)?.tries ?? 0;

  isHinted = ({ key }: Exercise) => this.#tried.get(key)?.hinted ?? false;

  /** Today's two. The easy one comes first, until the visitor has solved any that may be harder. */
  dailies() {
    const hasSolvedHarder =
      PUZZLES.some((puzzle) => puzzle.difficulty !== "easy" && this.isSolved(puzzle)) ||
      [...this.#tried.values()].some(({ id, solvedAt }) => solvedAt && /^daily.*\d$/.test(id));
    return hasSolvedHarder ? dailies() : dailies().reverse();
  }

  count = (series: Exercise[]) => ({
    number: series.filter(this.isSolved).length,
    total: series.length,
  });

  /** The first unsolved one after `current`, going round. By default that is the one solved last. */
  next<Item extends Exercise>(series: Item[], current?: Item) {
    const times = series.map(this.#solvedAt);
    const latest = Math.max(...times) ? times.indexOf(Math.max(...times)) : -1;
    const from = current ? series.indexOf(current) : latest;
    const others = [...series.slice(from + 1), ...series.slice(0, Math.max(from, 0))];
    return others.find((other) => !this.isSolved(other));
  }
}
