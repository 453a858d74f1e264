// What to work on, over some reviewed games.
import type { Habit } from "#protocol";
import type { ComponentChildren } from "preact";
import { useApp } from "../../host/context.js";
import { Buttons } from "../../parts/button.js";
import { LessonLink, PracticeButton, mistakesOf } from "../../parts/habit.js";
import { List, Row } from "../../parts/row.js";

export function ToWorkOn({ habit }: { habit: Habit | undefined }) {
  const { words } = useApp();
  if (!habit) return null;
  return (
    <section class="stack to-work-on">
      <h3 class="heading">{words.say("theme.toWorkOn")}</h3>
      <div class="panel habit">
        <b>{words.say(`theme.name.${habit.theme}`)}</b>{" "}
        <small class="muted">{mistakesOf(words, habit)}</small>
        <p>{words.say(`theme.advice.${habit.theme}`)}</p>
      </div>
    </section>
  );
}

interface StepsProps {
  habits: Habit[];
  cardsDue: number;
  /** The main button for when there is nothing to practice. */
  children?: ComponentChildren;
}

/** The first habit's lesson and practice. Without a habit, all that is due is asked. */
export function NextSteps({ habits, cardsDue, children }: StepsProps) {
  const habit = habits.at(0);
  const cards = habit?.cards ?? cardsDue;
  const canPractice = useApp().view.hasStorage && cards > 0;
  return (
    <Buttons>
      {habit && <LessonLink habit={habit} kind="quiet" />}
      {canPractice ? (
        <PracticeButton cards={cards} theme={habit?.theme} kind="main" uncounted />
      ) : (
        children
      )}
    </Buttons>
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
            end={<PracticeButton cards={habit.cards} theme={habit.theme} kind="link" uncounted />}
          />
        ))}
      </List>
    </section>
  );
}
