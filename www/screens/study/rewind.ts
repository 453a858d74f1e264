import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a list, which scrolls back to its top when any of `subjects` changes. */
export function useRewind<List extends HTMLElement>(...subjects: unknown[]) {
  const list = useRef<List>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), subjects);
  return list;
}
