import { fitName } from "#widget";
import { useApp } from "../../host/context.js";

interface Props {
  value: string;
  onChange(name: string): void;
  onEnter(): void;
}

/** The player's name in games by link. It takes no more than a link can hold. */
export function NameField({ value, onChange, onEnter }: Props) {
  const { words } = useApp();
  return (
    <label class="stack">
      <span class="muted">{words.say("link.name.about")}</span>
      <input
        dir="auto"
        autocomplete="nickname"
        placeholder={words.say("link.name")}
        value={value}
        onInput={({ currentTarget: field, isComposing }) => {
          if (!isComposing) field.value = fitName(field.value);
          onChange(field.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          // Otherwise the key would also press the button that gets the focus back.
          event.preventDefault();
          onEnter();
        }}
      />
    </label>
  );
}
