// The session may send a message before its words have arrived.
import type { Message } from "#protocol";
import type { App } from "../../host/context.js";

/** Whether `message` can be worded yet. If not, the rest of the wording is fetched. */
export function isWorded(app: App, message: Message) {
  const isKnown = ({ key, args = {} }: Message): boolean =>
    app.words.has(key) &&
    Object.values(args).every((value) => typeof value !== "object" || isKnown(value));
  return isKnown(message) || Boolean(app.load("wording", async () => ({})));
}
