// The archive's games that reach the position on screen, the newest first.
import type { Found, FoundGame, StudyView } from "#protocol";
import type { TargetedEvent } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Archive } from "../../../host/archive/archive.js";
import { Button } from "../../../parts/button.js";
import { Details, Phrase } from "../../../parts/game-row.js";
import { detailsOf, playersOf } from "../../../parts/record-list.js";
import { reveal } from "../../../parts/reveal.js";
import { ReviewAllButton } from "../../../parts/review-all-form.js";
import { List, Row } from "../../../parts/row.js";
import { ShowMore } from "../../../parts/show-more.js";
import { useStudy } from "../actions.js";
import { useRewind } from "../rewind.js";
import { ShortLink } from "../short-link.js";
import { FilesSheet, Outcome } from "./files.js";
import { FilterSheet, applyFilter, isFiltered } from "./filter.js";
import { indexOfOpened, openFound } from "./opened.js";

const isNameless = ({ entry }: FoundGame) =>
  entry.type === "game" && !entry.game.tags.black && !entry.game.tags.white;

export function ArchiveGames({ study }: { study: StudyView }) {
  const { archive } = useStudy().app;
  return archive ? <Games study={study} archive={archive} /> : <div class="scrolls" />;
}

function Games({ study, archive }: { study: StudyView; archive: Archive }) {
  const { app, view, words, act, showSheet } = useStudy();
  const { contents, progress, report, hasFailed } = archive;
  const input = useRef<HTMLInputElement>(null);
  const list = useRewind<HTMLDivElement>(view.state.position, report, archive.filter);

  // Until an answer arrives the last one stays, so that nothing flickers at each step.
  const last = useRef<{ found: Found; position: string }>(undefined);
  const answer = archive.answerFor(view.state.position);
  if (answer) last.current = { found: answer, position: view.state.position };
  const { found, position = "" } = (contents?.games && last.current) || {};
  const current = found ? indexOfOpened(app, study, found) : -1;
  useLayoutEffect(() => reveal(list.current?.querySelector("[aria-current=true]")), [current]);
  // New files may bring more names that fit.
  useEffect(() => void (contents && isFiltered(archive) && applyFilter(archive)), [contents]);

  const choose = () => input.current?.click();
  function add({ currentTarget }: TargetedEvent<HTMLInputElement>) {
    if (currentTarget.files?.length) archive.add([...currentTarget.files]);
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = "";
    showSheet(null);
  }
  const key = isFiltered(archive) ? "archive.hereFiltered" : "archive.here";
  const summary =
    found || contents?.games === 0 ? words.say(key, { count: found?.total ?? 0 }) : "";
  const canFilter = Boolean(contents?.players.length || contents?.firstYear);

  return (
    <>
      {(contents || hasFailed) && (
        <div class="study-bar">
          <p>{summary}</p>
          {canFilter && (
            <ShortLink
              icon="filter"
              label={words.say("archive.filter")}
              onClick={() => showSheet("archiveFilter")}
            />
          )}
          {found && found.total > 0 && (
            <ReviewAllButton
              entries={() => found.games.map(({ entry }) => entry).reverse()}
              onStart={(games) => act({ type: "reviewAll", games })}
            />
          )}
          <ShortLink
            icon="files"
            label={words.say("archive.files")}
            onClick={() => showSheet("archiveFiles")}
          />
        </div>
      )}
      <div ref={list} class="archive scrolls">
        <Outcome archive={archive} />
        {!contents && !progress && !hasFailed && (
          <div class="study-empty">
            <p>{words.say("archive.invite")}</p>
            <Button onClick={choose}>{words.say("archive.add")}</Button>
          </div>
        )}
        {found?.games.some(isNameless) && (
          <Button kind="link" onClick={choose}>
            {words.say("archive.addNames")}
          </Button>
        )}
        <List>
          {found?.games.map(
            ({ entry, next }, index) =>
              entry.type === "game" && (
                <Row
                  key={index}
                  title={<Phrase message={{ key: "games.players", args: playersOf(entry.game) }} />}
                  detail={<Details items={[next, ...detailsOf(words, entry).slice(1)]} />}
                  current={index === current}
                  onClick={() => openFound(app, found, index, position)}
                />
              ),
          )}
        </List>
        {found && found.games.length < found.total && (
          <ShowMore count={found.games.length} onMore={() => archive.listMore(position)} />
        )}
      </div>
      <input ref={input} type="file" multiple hidden onChange={add} />
      <FilterSheet archive={archive} summary={summary} />
      <FilesSheet archive={archive} onAdd={choose} />
    </>
  );
}
