// Share links: a game and a ply in the fragment of the URL, which no server sees.

const LINK_VERSION = 1;

/** @typedef {{ game: string, ply: string, puzzle: boolean }} Shared */

/**
 * @param {string} page
 * @param {Shared} shared
 */
export function makeLink(page, { game, ply, puzzle }) {
  // The ply goes last, so that a link that was cut short in a message is seen to be.
  const fields = { v: String(LINK_VERSION), ...(puzzle && { mode: "puzzle" }), game, ply };
  return `${page}#${new URLSearchParams(fields)}`;
}

/**
 * What a fragment shares, or why it cannot be opened. Null if it is no share link.
 * @param {string} fragment
 * @returns {Shared | "newer" | "damaged" | null}
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [version, game, ply] = ["v", "game", "ply"].map((name) => fields.get(name));
  if (version === null && game === null) return null;
  if (Number(version) > LINK_VERSION) return "newer";
  if (Number(version) !== LINK_VERSION || !game || !ply || !/^\d+$/.test(ply)) return "damaged";
  return { game, ply, puzzle: fields.get("mode") === "puzzle" };
}
