// Learn, Puzzles, and what waits beside the game.
import type { ComponentChildren } from "preact";
import { GameItem } from "../../parts/game-row.js";
import { MiniBoard } from "../../parts/mini-board.js";
import { Badge, List, Row } from "../../parts/row.js";
import {
  CHAPTERS,
  DIFFICULTIES,
  type Daily,
  LESSONS,
  dateOf,
  puzzlesOf,
  tasksOf,
} from "./exercises.js";
import type { Site } from "./index.js";

const READING = { how: "page.how", tips: "page.tips", terms: "page.words" };
/** Only a picture for the row of Counting. */
const ENDING = "--XXXXXXOOOOOOXXOOXOXXOXOXOXOXOXOXXOXOOXOXOXXOOXOOXXXXO-OOOOOOX- X";

interface CardProps {
  address: string;
  position: string;
  title: string;
  detail: string;
  end?: ComponentChildren;
}

const Card = ({ address, position, ...rest }: CardProps) => (
  <Row card href={`#${address}`} lead={<MiniBoard position={position} />} {...rest} />
);

const Group = ({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ComponentChildren;
}) => (
  <section class="group">
    <div class="group-title">
      <h3>{title}</h3> {note && <span>{note}</span>}
    </div>
    {children}
  </section>
);

/** The header shows the place, so its title is only spoken. */
const Title = ({ children }: { children: string }) => (
  <h2 class="unseen" tabIndex={-1}>
    {children}
  </h2>
);

const Practice = ({ words, overview: { card, cardsDue } }: Site) =>
  card ? (
    <Card
      address="practice"
      position={card}
      title={words.say("learn.due", { count: cardsDue })}
      detail={words.say("learn.due.about")}
    />
  ) : null;

function DailyCard({ words, progress, daily }: Site & { daily: Daily }) {
  const color = { key: daily.position.endsWith("X") ? "color.black" : "color.white" };
  const isSolved = progress.isSolved(daily);
  return (
    <Card
      address={daily.address}
      position={daily.position}
      title={words.say(`learn.${daily.address === "daily" ? "daily" : "dailyEasy"}`)}
      detail={words.say("learn.toWin", { level: { key: `level.${daily.difficulty}` }, color })}
      end={isSolved ? <Badge tone="good" label={words.say("learn.solved")} /> : undefined}
    />
  );
}

export function Waiting(site: Site) {
  const { words, overview, progress } = site;
  const daily = progress.dailies().find((daily) => !progress.isSolved(daily));
  const lesson = progress.next(LESSONS);
  // Further games come last, so that each kind of thing is seen on a phone.
  const [game, ...moreGames] = overview.yourMoves
    .slice(0, 3)
    .map((game) => <GameItem key={game.id} game={game} card />);
  return (
    <nav class="cards" aria-label={words.say("learn.waiting")}>
      {game}
      {daily && <DailyCard {...site} daily={daily} />}
      {lesson && (
        <Card
          address={lesson.address}
          position={lesson.position}
          title={words.say("learn.lessonOf", { number: lesson.number, total: LESSONS.length })}
          detail={words.say(`lesson.${lesson.id}.title`)}
        />
      )}
      <Practice {...site} />
      {moreGames}
    </nav>
  );
}

export function Learn(site: Site) {
  const { words, progress } = site;
  const next = progress.next(LESSONS);
  const hasBegun = LESSONS.flatMap(tasksOf).some(progress.isSolved);
  const onward = words.say(hasBegun ? "learn.continue" : "learn.start");
  return (
    <div class="columns learn">
      <Title>{words.say("way.learn")}</Title>
      <Practice {...site} />
      <div class="path">
        {Object.entries(CHAPTERS).map(([name, lessons]) => (
          <Group
            key={name}
            title={words.say(`learn.chapter.${name}`)}
            note={words.say("learn.progress", progress.count(lessons))}
          >
            {lessons.map((lesson) => (
              <Row
                key={lesson.id}
                href={`#${lesson.address}`}
                current={lesson === next}
                lead={
                  progress.isSolved(lesson) ? (
                    <Badge tone="good" label={words.say("learn.solved")} />
                  ) : (
                    <Badge>{lesson.number}</Badge>
                  )
                }
                title={words.say(`lesson.${lesson.id}.title`)}
                end={
                  lesson === next ? (
                    <span class="button" data-kind="main">
                      {onward}
                    </span>
                  ) : null
                }
              />
            ))}
          </Group>
        ))}
      </div>
      <Group title={words.say("learn.reading")}>
        <List>
          {Object.entries(READING).map(([id, key]) => (
            <Row key={id} href={`#${id}`} title={words.say(key)} />
          ))}
        </List>
        <p class="muted">{words.say("learn.review")}</p>
      </Group>
    </div>
  );
}

export function Puzzles(site: Site) {
  const { words, progress } = site;
  const today = progress.dailies();
  return (
    <div class="columns">
      <Title>{words.say("way.puzzles")}</Title>
      <Group title={words.say("learn.today")} note={dateOf(words, today[0])}>
        <div class="cards today">
          {today.map((daily) => (
            <DailyCard key={daily.address} {...site} daily={daily} />
          ))}
        </div>
      </Group>
      <Group title={words.say("learn.more")}>
        <p class="muted">{words.say("learn.more.about")}</p>
        <List>
          {DIFFICULTIES.map((difficulty) => {
            const series = puzzlesOf(difficulty);
            const { address, position } = progress.next(series) ?? series[0];
            return (
              <Row
                key={difficulty}
                href={`#${address}`}
                lead={<MiniBoard position={position} />}
                title={words.say(`level.${difficulty}`)}
                detail={words.say("learn.solvedOf", progress.count(series))}
              />
            );
          })}
        </List>
        <List>
          <Row
            href="#counting"
            lead={<MiniBoard position={ENDING} />}
            title={words.say("counting.title")}
            detail={words.say("counting.about")}
          />
        </List>
      </Group>
    </div>
  );
}
