import { useApp } from "../host/context.js";
import { Sheet } from "./sheet.js";

export const ShareSheet = () => <Sheet name="share" title={useApp().words.say("menu.share")} />;
