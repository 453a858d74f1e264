// The archive's games that reach the position on screen, the newest first.
import type { Found, FoundGame, StudyView } from "#protocol";
import type { TargetedEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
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
import { FilterSheet } from "./filter.js";
import { indexOfOpened, openFound } from "./opened.js";

/** For this long the last answer stands in for the next, so that nothing flickers at each step. */
const PATIENCE_MS = 150;

const isNameless = ({ entry }: FoundGame) =>
  entry.type === "game" && !entry.game.tags.black && !entry.game.tags.white;

export function ArchiveGames({ study }: { study: StudyView }) {
  const { archive } = useStudy().app;
  return archive ? <Games study={study} archive={archive} /> : <div class="scrolls" />;
}

/** The games of the position on screen, or briefly those of the last one. */
function useAnswer(archive: Archive, position: string) {
  const found = archive.answerFor(position);
  const last = useRef<{ found: Found; position: string }>(undefined);
  const [, redraw] = useState({});
  useEffect(() => {
    if (found) return;
    const timer = setTimeout(() => {
      last.current = undefined;
      redraw({});
    }, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [found]);
  if (found) return (last.current = { found, position });
  return archive.contents?.games && last.current?.found.total ? last.current : undefined;
}

function Games({ study, archive }: { study: StudyView; archive: Archive }) {
  const { app, view, words, act, showSheet } = useStudy();
  const { contents, progress, report, fault, isFiltered } = archive;
  const input = useRef<HTMLInputElement>(null);
  const list = useRewind<HTMLDivElement>(view.state.position, report, archive.filter);

  const { found, position = "" } = useAnswer(archive, view.state.position) ?? {};
  const current = found ? indexOfOpened(app, study, found) : -1;
  useLayoutEffect(() => reveal(list.current?.querySelector("[aria-current=true]")), [current]);

  const choose = () => input.current?.click();
  function add({ currentTarget }: TargetedEvent<HTMLInputElement>) {
    if (currentTarget.files?.length) archive.add([...currentTarget.files]);
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = "";
    showSheet(null);
  }
  const key = isFiltered ? "archive.hereFiltered" : "archive.here";
  const isSearching = !found && contents?.games;
  const summary =
    contents && !progress
      ? words.say(isSearching ? "archive.searching" : key, { count: found?.total ?? 0 })
      : "";
  const canFilter = Boolean(contents?.players.length || contents?.firstYear || isFiltered);

  return (
    <>
      {(contents || fault) && (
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
        {!contents && !progress && !fault && (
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
