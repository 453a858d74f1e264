// Values that come later than the draw which asks for them.
import { useEffect, useState } from "preact/hooks";

/** A board waits for a pause in typing, so that it does not complain of half a move. */
const TYPING_MS = 250;

/** `value` once it has stayed the same for a moment. While it is undefined, the last one stays. */
export function useSettled<Value>(value: Value | undefined) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = value && setTimeout(() => setSettled(value), TYPING_MS);
    return () => clearTimeout(timer || 0);
  }, [JSON.stringify(value)]);
  return settled;
}

/** The last answer that `ask` has given, and the question that it was for. */
export function useAnswer<Question, Answer>(
  question: Question | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Answer>,
) {
  const [last, setLast] = useState<{ question: Question; answer: Answer }>();
  useEffect(() => {
    if (!question) return;
    const asking = new AbortController();
    // If the element cannot load, the board says so.
    ask(question, asking.signal).then(
      (answer) => asking.signal.aborted || setLast({ question, answer }),
      console.warn,
    );
    return () => asking.abort();
  }, [JSON.stringify(question)]);
  return last;
}

export const isSame = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);
