// The buttons and keys that step through a game.
import { type App, useApp } from "../host/context.js";
import { IconButton } from "./button.js";
import { hasModifier, takeKey } from "./keys.js";

export function Steps() {
  const { view, words, send } = useApp();
  const steps = [
    ["first", view.canUndo, { type: "goTo", ply: view.firstPly }],
    ["back", view.canUndo, { type: "undo" }],
    ["forward", view.canRedo, { type: "redo" }],
    ["last", view.canRedo, { type: "goTo", ply: view.lastPly }],
  ] as const;
  return (
    <>
      {steps.map(([name, enabled, action]) => (
        <IconButton
          key={name}
          icon={name}
          label={words.say(`tool.${name}`)}
          disabled={!enabled}
          onClick={() => send(action)}
        />
      ))}
    </>
  );
}

export function stepWithKeys({ view, send }: App, event: KeyboardEvent) {
  const { state, firstPly, lastPly } = view;
  const ply = {
    ArrowLeft: Math.max(firstPly, state.ply - 1),
    ArrowRight: Math.min(lastPly, state.ply + 1),
    Home: firstPly,
    End: lastPly,
  }[event.key];
  const isElsewhere = (event.target as Element).closest("textarea, input, select, dialog");
  if (ply === undefined || hasModifier(event) || isElsewhere || event.defaultPrevented) return;
  takeKey(event);
  if (ply !== state.ply) send({ type: "goTo", ply });
}
