// An error with two messages: plain words for the player, and the cause for the page's owner.
import type { Message } from "#protocol";
import { english } from "../locales/english.js";

export class Failure extends Error {
  /**
   * @param plain what the player is told
   * @param cause what `outflank-error` says, in English
   */
  constructor(
    readonly plain: Message,
    cause: Message,
  ) {
    super(english.text(cause));
  }
}

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const asFailure = (error: unknown) =>
  error instanceof Failure
    ? error
    : new Failure(
        { key: "load.broken" },
        { key: "load.cause.unknown", args: { cause: causeOf(error) } },
      );
