// The engine and the archive on the current thread, be that a worker, a page or Node.
import init, { Archive, Engine, bookUse, listWthor } from "#engine";
import type { Answer, EngineFiles, Question, RecordFile } from "./questions.js";

export interface Runtime {
  /** Throws a `Message` if it refuses. */
  ask<Q extends Question>(question: Q): Answer<Q>;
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

function addFile(archive: Archive, { kind, content }: RecordFile) {
  if (kind === "text") return archive.addText(content);
  return kind === "wthor" ? archive.addWthor(content) : archive.addNames(content);
}

export async function startEngine({ wasm, weights }: EngineFiles): Promise<Runtime> {
  instantiated ??= init({ module_or_path: wasm });
  await instantiated.catch((error) => {
    instantiated = undefined;
    throw error;
  });
  const engine = weights && withMessages(() => new Engine(weights));
  let archive: Archive | undefined;
  const openArchive = () => (archive ??= new Archive());

  function answerAsJson(question: Question): string {
    switch (question.type) {
      case "readWthor":
        return listWthor(question.games, question.players, question.tournaments);
      case "bookUse":
        return bookUse(JSON.stringify(question.question));
      case "add":
        return addFile(openArchive(), question.file);
      case "find":
        return openArchive().find(JSON.stringify(question.query));
      case "contents":
        return openArchive().contents();
      case "clear":
        archive?.free();
        archive = undefined;
        return "null";
    }
    if (!engine) throw new Error(`"${question.type}" needs the engine's weights.`);
    if (question.type === "useBook") return engine.useBook(question.file);
    return engine.ask(JSON.stringify(question));
  }

  return {
    ask: (question) => JSON.parse(withMessages(() => answerAsJson(question))),
    stop() {
      engine?.free();
      archive?.free();
    },
  };
}
