/**
 * Prints a figure beside its bar. One that misses it fails the run.
 * @type {(what: string, figure: string, bar: string, met: boolean) => void}
 */
export function report(what, figure, bar, met) {
  console.log(`${met ? "ok  " : "MISS"} ${what}: ${figure} (bar: ${bar})`);
  if (!met) process.exitCode = 1;
}
