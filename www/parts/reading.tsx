// How far the reading of files has come, and a way to call it off.
import { useApp } from "../host/context.js";
import { Button } from "./button.js";

interface Props {
  label: string;
  games: number;
  onCancel(): void;
}

/** It belongs in a live region. */
export function Reading({ label, games, onCancel }: Props) {
  const { words } = useApp();
  return (
    <div class="field reading">
      <p>
        {label} {/* A screen reader would say every new count. */}
        <span aria-hidden="true">{games > 0 && words.say("list.games", { count: games })}</span>
      </p>
      <Button kind="link" onClick={onCancel}>
        {words.say("study.cancel")}
      </Button>
    </div>
  );
}
