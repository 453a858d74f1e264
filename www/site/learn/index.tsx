// All that the site draws from the visitor's progress.
import type { Overview } from "#protocol";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AppContext, type SiteApp } from "../../host/context.js";
import type { Words } from "../../locales/words.js";
import { find } from "../dom.js";
import type { Router } from "../router.js";
import { LESSONS, PUZZLES, Progress, dailies } from "./exercises.js";
import { LessonPlace } from "./lesson.js";
import { Learn, Puzzles, Waiting } from "./lists.js";
import { DailyPlace, PuzzlePlace } from "./puzzle.js";

export { default as css } from "./learn.css";

/** What each of these components is given. */
export interface Site {
  /** That of the page's own element, which keeps the progress. */
  app: SiteApp;
  words: Words;
  router: Router;
  overview: Overview;
  progress: Progress;
}

export function Content({ app, router, overview }: Pick<Site, "app" | "router" | "overview">) {
  const site = { app, router, overview, words: app.words, progress: new Progress(overview) };
  const { type } = app.view.screen;
  const { exercise } = router;
  const opened = useRef<string>(undefined);

  // The focus goes to a list's title, or back to the row of the exercise that was left.
  useLayoutEffect(() => {
    if (exercise) opened.current = exercise;
    if (exercise || type === "play") return;
    const row = document.querySelector<HTMLElement>(
      `#place [href="#${CSS.escape(opened.current ?? "")}"]`,
    );
    (row ?? find<HTMLElement>("#place h2")).focus({ preventScroll: !row });
    opened.current = undefined;
  }, [type, exercise]);

  if (exercise) return <ExercisePlace site={site} address={exercise} />;
  const List = type === "learn" ? Learn : type === "puzzles" ? Puzzles : Waiting;
  return (
    <AppContext.Provider value={app}>
      <List {...site} />
    </AppContext.Provider>
  );
}

function ExercisePlace({ site, address }: { site: Site; address: string }) {
  const lesson = LESSONS.find((lesson) => lesson.address === address);
  if (lesson) return <LessonPlace key={address} site={site} lesson={lesson} />;
  const puzzle = PUZZLES.find((puzzle) => puzzle.address === address);
  if (puzzle) return <PuzzlePlace key={address} site={site} puzzle={puzzle} />;
  // A chat app may have added punctuation to a shared result's link.
  const daily = dailies().findLast((daily) => address.startsWith(daily.address));
  if (daily) return <DailyPlace key={daily.address} site={site} daily={daily} />;
  queueMicrotask(() => site.router.showExercise());
  return null;
}
