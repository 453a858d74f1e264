import type { StudyAction } from "#protocol";
import { useApp } from "../../host/context.js";

/** The app, with shorthands for the study's own actions and for its sheets. */
export function useStudy() {
  const app = useApp();
  const { view, words, send } = app;
  return {
    app,
    view,
    words,
    send,
    act: (action: StudyAction) => send({ type: "inStudy", action }),
    showSheet: (sheet: string | null) => send({ type: "showSheet", sheet }),
  };
}
