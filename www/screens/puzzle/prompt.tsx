import { useApp } from "../../host/context.js";
import { useLayout } from "../../parts/place.js";

/** The status, where a title bar has taken the count's place and the coach has no title. */
export function Prompt() {
  const { view, words, outer } = useApp();
  const isCountHidden = useLayout() !== "wide" && (outer || view.routes.length > 1);
  if (!isCountHidden || !view.status || view.advice?.title) return null;
  return <p class="headline">{words.text(view.status)}</p>;
}
