// The engine and the archive on the current thread, be that a worker, a page or Node.
import init, { Archive, Engine, bookUse, listText, listWthor } from "#engine";
import type { Answer, EngineFiles, ListCall, OnSlice, Question, RecordFile } from "./questions.js";

export interface Runtime {
  /** Throws a `Message` if it refuses. */
  ask<Q extends Question>(question: Q, onSlice?: OnSlice): Answer<Q>;
  stop(): void;
}

let instantiated: Promise<unknown> | undefined;

/** The WebAssembly refuses with the JSON of a `Message`, which is thrown on as that message. */
function withMessages<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw typeof thrown === "string" ? JSON.parse(thrown) : thrown;
  }
}

type Listener = Parameters<typeof listText>[1];

function addFile(archive: Archive, { kind, content }: RecordFile, listener: Listener) {
  if (kind === "text") return archive.addText(content, listener);
  return kind === "wthor" ? archive.addWthor(content, listener) : archive.addNames(content);
}

const list = ({ record, players, tournaments }: ListCall, listener: Listener) =>
  typeof record === "string"
    ? listText(record, listener)
    : listWthor(record, players, tournaments, listener);

export async function startEngine({ wasm, weights }: EngineFiles): Promise<Runtime> {
  instantiated ??= init({ module_or_path: wasm });
  await instantiated.catch((error) => {
    instantiated = undefined;
    throw error;
  });
  const engine = weights && withMessages(() => new Engine(weights));
  let archive: Archive | undefined;
  const openArchive = () => (archive ??= new Archive());

  function answerAsJson(question: Question, onSlice?: OnSlice): string {
    const listener: Listener = {
      slice: (games, json) => onSlice?.({ games, entries: json && JSON.parse(json) }),
    };
    switch (question.type) {
      case "list":
        return list(question, listener);
      case "bookUse":
        return bookUse(JSON.stringify(question.question));
      case "add":
        return addFile(openArchive(), question.file, listener);
      case "find":
        return openArchive().find(JSON.stringify(question.query));
      case "contents":
        return openArchive().contents();
    }
    if (!engine) throw new Error(`"${question.type}" needs the engine's weights.`);
    if (question.type === "useBook") return engine.useBook(question.file);
    return engine.ask(JSON.stringify(question));
  }

  return {
    ask: (question, onSlice) => JSON.parse(withMessages(() => answerAsJson(question, onSlice))),
    stop() {
      engine?.free();
      archive?.free();
    },
  };
}
