import { useApp } from "../host/context.js";

/** The record's comment on the move on screen, or a puzzle's prompt. */
export function Comment() {
  const { comment } = useApp().view;
  return (
    <div class="live" aria-live="polite">
      {comment && (
        <p key={comment} class="comment" part="comment" dir="auto">
          {comment}
        </p>
      )}
    </div>
  );
}
