// The themes of a player's mistakes, with the ways to their lessons and their practice.
import type { Habit, Theme } from "#protocol";
import { useApp } from "../host/context.js";
import type { Words } from "../locales/words.js";
import { Button, type ButtonKind } from "./button.js";

const LESSONS: Record<Theme, string> = {
  corners: "xSquare",
  edges: "wedge",
  mobility: "mobility",
  tempo: "freeMove",
  endgame: "parity",
  lookahead: "counting",
};

export const mistakesOf = (words: Words, { mistakes: count, games }: Habit) =>
  words.say(games > 1 ? "theme.inGames" : "theme.inOneGame", { count, games });

/** On the site a lesson is a place. From another page it opens in a new tab. */
export function LessonLink({ habit, kind }: { habit: Habit; kind: ButtonKind }) {
  const { view, words, siteRoot } = useApp();
  if (!habit.lesson || !siteRoot) return null;
  const fragment = `#lesson-${LESSONS[habit.theme]}`;
  const link = view.settings.site
    ? { href: fragment }
    : { href: `${siteRoot}index.html${fragment}`, target: "_blank", rel: "noopener" };
  return (
    <a class="button" data-kind={kind} {...link}>
      {words.say("theme.lesson")}
    </a>
  );
}

interface PracticeProps {
  cards: number;
  /** Without one, all cards that are due are asked. */
  theme?: Theme;
  kind: ButtonKind;
  /** Beside a count of mistakes, a count of cards would confuse. */
  uncounted?: boolean;
}

export function PracticeButton({ cards: count, theme, kind, uncounted }: PracticeProps) {
  const { view, words, send } = useApp();
  if (!count || !view.hasStorage) return null;
  return (
    <Button
      kind={kind}
      aria-description={theme && words.say(`theme.name.${theme}`)}
      onClick={() => send({ type: "go", route: { type: "practice", theme: theme ?? null } })}
    >
      {words.say(uncounted ? "practice.title" : theme ? "theme.practice" : "practice.mistakes", {
        count,
      })}
    </Button>
  );
}
