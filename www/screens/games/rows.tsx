// A saved game or study with its menu. Delete is only there, so a double tap cannot delete two.
import type { GameRow, GamesAction, Route, StudyRow } from "#protocol";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { IconButton } from "../../parts/button.js";
import { GameItem, StudyItem, gameTitle, routeOf, studyTitle } from "../../parts/game-row.js";
import { List, Row } from "../../parts/row.js";
import { Sheet } from "../../parts/sheet.js";

interface Props {
  id: number;
  title: string;
  /** Where the menu leads, by the key of each way's name. */
  ways: Record<string, Route | false>;
  deletion: GamesAction;
  children: ComponentChildren;
}

const menuOf = (id: number) => `options-${id}`;

/** Draws a row again only when it changes, since the list is drawn at each reply of the store. */
function useRow(row: GameRow | StudyRow, draw: () => ComponentChildren) {
  const { view, words } = useApp();
  return useMemo(draw, [JSON.stringify(row), words, view.sheet === menuOf(row.id)]);
}

function WithMenu({ id, title, ways, deletion, children }: Props) {
  const { words, send } = useApp();
  const sheet = menuOf(id);
  function remove() {
    send({ type: "showSheet", sheet: null });
    send({ type: "inGames", action: deletion });
  }
  return (
    <div class="saved">
      {children}
      <IconButton
        icon="dots"
        label={words.say("games.options")}
        aria-description={title}
        aria-haspopup="dialog"
        onClick={() => send({ type: "showSheet", sheet })}
      />
      <Sheet name={sheet} title={title}>
        <List>
          {Object.entries(ways).map(
            ([key, route]) =>
              route && (
                <Row key={key} title={words.say(key)} onClick={() => send({ type: "go", route })} />
              ),
          )}
          <Row
            title={<span class="problem">{words.say("games.delete")}</span>}
            end={null}
            onClick={remove}
          />
        </List>
      </Sheet>
    </div>
  );
}

export const SavedGame = ({ game }: { game: GameRow }) =>
  useRow(game, () => <GameWithMenu game={game} />);

export const SavedStudy = ({ study }: { study: StudyRow }) =>
  useRow(study, () => <StudyWithMenu study={study} />);

function GameWithMenu({ game }: { game: GameRow }) {
  const { id, standing } = game;
  const { words } = useApp();
  const isGoingOn = standing.type !== "finished" && standing.type !== "record";
  const allowsCoach = !(game.byLink && isGoingOn);
  const ways: Props["ways"] = {
    "action.resume": isGoingOn && routeOf(game),
    "action.review": allowsCoach && game.canReview && { type: "review", id },
    "menu.study": allowsCoach && { type: "study", id },
    "enter.edit": game.canEdit && { type: "enter", id },
  };
  const title = words.text(gameTitle(words, game));
  return (
    <WithMenu id={id} title={title} ways={ways} deletion={{ type: "deleteGame", id }}>
      <GameItem game={game} end={null} />
    </WithMenu>
  );
}

function StudyWithMenu({ study }: { study: StudyRow }) {
  const { id } = study;
  return (
    <WithMenu
      id={id}
      title={studyTitle(useApp().words, study.title)}
      ways={{ "review.study": { type: "study", id } }}
      deletion={{ type: "deleteStudy", id }}
    >
      <StudyItem study={study} end={null} />
    </WithMenu>
  );
}
