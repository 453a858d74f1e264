// A record's title, such as the line above a pasted list of moves.

/** @param {import("#protocol").Tags} tags */
export const statedTitle = ({ others }) =>
  others.find(({ name }) => name === "Title")?.value ?? null;
