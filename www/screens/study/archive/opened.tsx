// The archive's game that is open in the study, and the way to the next of its list.
import type { Found, FoundGame, StudyView } from "#protocol";
import type { Archive } from "../../../host/archive/archive.js";
import { type App, useApp } from "../../../host/context.js";
import { GameBar } from "../picker.js";

/** The game that was opened last: its place among those that reach `position`, and its study. */
const lastOpened = new WeakMap<
  Archive,
  { found: Found; index: number; position: string; study: StudyView["id"] }
>();

/** Each answer has its own copy of a game, so games are compared by their content. */
const contentOf = (hit: FoundGame | undefined) => JSON.stringify(hit?.entry);

export function openedGame({ archive }: App, study: StudyView) {
  const opened = archive?.contents ? lastOpened.get(archive) : undefined;
  return opened?.study === study.id ? opened : undefined;
}

/** The index in `found` of the game that is open, or -1. */
export function indexOfOpened(app: App, study: StudyView, found: Found) {
  const opened = openedGame(app, study);
  if (!opened) return -1;
  const content = contentOf(opened.found.games[opened.index]);
  if (contentOf(found.games[opened.index]) === content) return opened.index;
  return found.games.findIndex((hit) => contentOf(hit) === content);
}

/** Opens one of the games that reach `position`, at that move. */
export function openFound(app: App, found: Found, index: number, position: string) {
  const { entry, ply } = found.games[index];
  if (entry.type !== "game" || !app.archive) return;
  app.send({ type: "open", game: entry.game, ply });
  const { screen } = app.view;
  if (screen.type !== "study") return;
  lastOpened.set(app.archive, { found, index, position, study: screen.id });
  if (index + 1 === found.games.length && index + 1 < found.total) app.archive.listMore(position);
  app.send({ type: "inStudy", action: { type: "showTab", tab: "moves" } });
}

export function OpenedGame({ study }: { study: StudyView }) {
  const app = useApp();
  const opened = openedGame(app, study)!;
  const { position } = opened;
  // A longer list, or one under another filter, takes over if it holds this game.
  const latest = app.view.state.position === position && app.archive?.answerFor(position);
  if (latest && latest !== opened.found) {
    const index = indexOfOpened(app, study, latest);
    if (index >= 0) Object.assign(opened, { found: latest, index });
  }
  const { found, index } = opened;
  return (
    <GameBar
      label={app.words.say("list.picked", { number: index + 1, count: found.total })}
      onList={() => app.send({ type: "inStudy", action: { type: "showTab", tab: "games" } })}
      onNext={index + 1 < found.games.length && (() => openFound(app, found, index + 1, position))}
    />
  );
}
