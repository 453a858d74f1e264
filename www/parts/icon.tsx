// Line icons on a 24-unit grid.
const PATHS = {
  newGame: "M12 3a9 9 0 1 0 .01 0M12 8v8M8 12h8",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 21h4",
  review: "M4 4v16h16M8 14l4-5 3 3 5-6",
  opponent: "M12 4a4 4 0 1 0 .01 0M5 21a7 6 0 0 1 14 0",
  more: "M4 7h16M4 12h16M4 17h16",
  dots: "M5 11.5v1M12 11.5v1M19 11.5v1",
  close: "m6 6 12 12M18 6 6 18",
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "m15 6-7 6 7 6",
  forward: "m9 6 7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  restart: "M5 5v5h5M5.5 10A7.5 7.5 0 1 1 6 17",
  check: "m6 12.5 4 4 8-9",
};

/** An icon that only one screen uses gives its own path. */
export type IconName = keyof typeof PATHS | { path: string };

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={typeof name === "string" ? PATHS[name] : name.path} />
  </svg>
);
