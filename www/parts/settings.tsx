// How the board looks and sounds. These take effect at once.
import { type Colors, SYNTAX, type Setting } from "#protocol";
import { useApp } from "../host/context.js";
import { BOARD_COLORS } from "./board-colors.js";
import { Select, Switch } from "./field.js";
import { Segmented } from "./tabs.js";

/** @param scores whether to offer the engine's score on every move */
export function Settings({ scores }: { scores?: boolean }) {
  const { view, words, send } = useApp();
  const { settings } = view;
  const choose = (setting: Setting) => send({ type: "choose", setting });
  const swatches = Object.entries(BOARD_COLORS).map(([name, { felt }]) => ({
    value: name as Colors,
    label: <i role="img" aria-label={words.say(`colors.${name}`)} style={{ background: felt }} />,
  }));
  return (
    <div>
      <Switch
        label={words.say("setting.sound")}
        value={settings.sound === "on"}
        onChange={(on) => choose({ type: "sound", value: on ? "on" : "off" })}
      />
      <Select
        label={words.say("setting.markers")}
        choices={SYNTAX.markers.choices.map((value) => ({
          value,
          label: words.say(`markers.${value}`),
        }))}
        value={settings.markers}
        onChange={(value) => choose({ type: "markers", value })}
      />
      <div class="field board-colors">
        <span aria-hidden="true">{words.say("setting.colors")}</span>
        <Segmented
          label={words.say("setting.colors")}
          choices={swatches}
          value={settings.colors}
          onChange={(value) => choose({ type: "colors", value })}
        />
      </div>
      <Switch
        label={words.say("setting.overlay")}
        value={settings.overlay === "stable"}
        onChange={(on) => choose({ type: "overlay", value: on ? "stable" : "none" })}
      />
      {scores && (
        <Switch
          label={words.say("setting.scores")}
          value={settings.scores}
          onChange={(value) => choose({ type: "scores", value })}
        />
      )}
    </div>
  );
}
