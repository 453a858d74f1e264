// The named openings, in a module of their own so that they load only when a name is wanted.
export { default as openings } from "../openings.json" with { type: "json" };
