// Serves a built site to the benchmarks that run in a browser.
import { serve } from "../tests/support/server.mjs";

/**
 * The tests' static host, which runs until its `close` is called.
 * @param {object} options
 */
export async function serveSite(options) {
  let close = () => {};
  const owner = { after: (/** @type {() => void} */ action) => (close = action) };
  const host = await serve(owner, options);
  return Object.assign(host, { close });
}
