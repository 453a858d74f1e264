// What to work on, over some reviewed games.
import type { Habit } from "#protocol";
import { useApp } from "../../host/context.js";
import { Buttons, Links } from "../../parts/button.js";
import { LessonLink, PracticeButton, mistakesOf } from "../../parts/habit.js";
import { List, Row } from "../../parts/row.js";

export function ToWorkOn({ habit, cardsDue }: { habit: Habit | undefined; cardsDue: number }) {
  const { words } = useApp();
  return (
    <>
      {habit && (
        <section class="stack">
          <h3 class="heading">{words.say("theme.toWorkOn")}</h3>
          <div class="panel habit">
            <b>{words.say(`theme.name.${habit.theme}`)}</b>{" "}
            <small class="muted">{mistakesOf(words, habit)}</small>
            <p>{words.say(`theme.advice.${habit.theme}`)}</p>
          </div>
          <Buttons>
            <LessonLink habit={habit} kind="quiet" />
            <PracticeButton cards={habit.cards} theme={habit.theme} kind="main" />
          </Buttons>
        </section>
      )}
      {cardsDue > (habit?.cards ?? 0) && (
        <Links>
          <PracticeButton cards={cardsDue} kind="link" />
        </Links>
      )}
    </>
  );
}

/** All but the first, which is the one to work on. */
export function OtherHabits({ habits }: { habits: Habit[] }) {
  const { words } = useApp();
  if (habits.length < 2) return null;
  return (
    <section>
      <h3 class="heading">{words.say("theme.others")}</h3>
      <List>
        {habits.slice(1).map((habit) => (
          <Row
            key={habit.theme}
            title={words.say(`theme.name.${habit.theme}`)}
            detail={mistakesOf(words, habit)}
            end={<PracticeButton cards={habit.cards} theme={habit.theme} kind="link" />}
          />
        ))}
      </List>
    </section>
  );
}
