// Installs what is missing, at pinned versions. Programs go to a cache outside the checkout, whose
// bin folder the Makefile puts on PATH. Usage: node scripts/install-tools.mjs GROUP...
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { HEADLESS_SHELL, findChromium, findProgram } from "./programs.mjs";

const TRUNK = "0.21.14";
const WASM_BINDGEN = "0.2.130";
const BINARYEN = "121";
const ACTIONLINT = "1.7.12";
/** conda-forge's wasm target works only with conda-forge's Rust of the same version. */
const CONDA_RUST = "1.96.0";
const WASM = "wasm32-unknown-unknown";

const cache =
  process.env.OUTFLANK_CACHE ??
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "outflank");
const bin = join(cache, "bin");
process.env.PATH = bin + delimiter + process.env.PATH;

/**
 * Runs a command with its output on standard error, and says whether it worked.
 * @param {string} command
 * @param {string[]} words
 * @param {Record<string, string>} [env]
 */
function run(command, words, env = {}) {
  console.error(`+ ${command} ${words.join(" ")}`);
  return (
    spawnSync(command, words, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env } })
      .status === 0
  );
}

/**
 * @param {string} program
 * @param {string} version
 */
const hasVersion = (program, version) =>
  spawnSync(program, ["--version"], { encoding: "utf8" }).stdout?.split(/\s+/).includes(version);

/**
 * @param {string} folder
 * @param {string[]} programs
 */
function expose(folder, programs) {
  mkdirSync(bin, { recursive: true });
  for (const program of programs) {
    rmSync(join(bin, program), { force: true });
    symlinkSync(join(folder, program), join(bin, program));
  }
  return true;
}

/**
 * A shortcut for machines that have conda, whose packages are already compiled.
 * @param {string[]} packages
 * @param {string[]} programs
 */
function fromConda(packages, programs) {
  const conda = ["micromamba", "mamba", "conda"].find(findProgram);
  const prefix = join(cache, packages[0].replace("=", "-"));
  const words = [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
  ];
  return conda && run(conda, [...words, ...packages]) && expose(join(prefix, "bin"), programs);
}

/**
 * @param {string} crate
 * @param {string} version
 * @param {string} program
 * @param {string[]} more
 */
function fromCrate(crate, version, program, ...more) {
  const root = join(cache, `${program}-${version}`);
  const words = ["install", crate, "--version", version, "--bin", program, "--root", root, ...more];
  // Unoptimised, these tools build several times sooner and are still quick enough.
  const quickly = { CARGO_PROFILE_RELEASE_OPT_LEVEL: "0", CARGO_PROFILE_RELEASE_LTO: "false" };
  return run("cargo", words, quickly) && expose(join(root, "bin"), [program]);
}

function wasmOptFromNpm() {
  const prefix = join(cache, `binaryen-npm-${BINARYEN}`);
  const words = ["install", "--global=false", "--prefix", prefix, `binaryen@${BINARYEN}.0.0`];
  return run("npm", words) && expose(join(prefix, "node_modules/.bin"), ["wasm-opt"]);
}

/** @param {string[]} packages */
function fromDebian(...packages) {
  const asRoot = process.getuid?.() === 0 && findProgram("apt-get");
  const quiet = { DEBIAN_FRONTEND: "noninteractive" };
  return (
    asRoot &&
    run("apt-get", ["update", "-qq"]) &&
    run("apt-get", ["install", "-y", "-qq", ...packages], quiet)
  );
}

function hasWasmTarget() {
  return existsSync(
    execFileSync("rustc", ["--print", "target-libdir", "--target", WASM], {
      encoding: "utf8",
    }).trim(),
  );
}

/** @param {string} advice */
function giveUp(advice) {
  console.error(`\n${advice}`);
  process.exit(1);
}

function packages() {
  const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync("package-lock.json").mtimeMs) return;
  // The prepare script builds the site, which is what is asking for these packages.
  if (!run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]))
    giveUp("npm ci failed.");
}

function build() {
  const rust = [
    "cargo",
    "rustc",
    "rustdoc",
    "cargo-clippy",
    "clippy-driver",
    "cargo-fmt",
    "rustfmt",
  ];
  const target =
    hasWasmTarget() ||
    (run("rustup", ["target", "add", WASM]) && hasWasmTarget()) ||
    fromConda([`rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`], rust);
  if (!target) giveUp(`Rust has no ${WASM} target. Add it, or install rustup, and try again.`);

  const trunk =
    hasVersion("trunk", TRUNK) ||
    fromConda([`trunk=${TRUNK}`], ["trunk"]) ||
    fromCrate("trunk", TRUNK, "trunk", "--locked");
  if (!trunk) giveUp(`Trunk ${TRUNK} could not be installed.`);

  const bindgen =
    hasVersion("wasm-bindgen", WASM_BINDGEN) ||
    fromCrate("wasm-bindgen-cli", WASM_BINDGEN, "wasm-bindgen");
  if (!bindgen) giveUp(`wasm-bindgen-cli ${WASM_BINDGEN} could not be installed.`);

  const wasmOpt = hasVersion("wasm-opt", BINARYEN) || wasmOptFromNpm();
  if (!wasmOpt) giveUp(`wasm-opt ${BINARYEN} could not be installed.`);
  packages();
}

function wordpress() {
  const debian = [
    ...["wordpress", "wordpress-theme-twentytwentythree", "mariadb-server"],
    ...["php-cli", "php-mysql", "php-zip", "php-xml"],
  ];
  const installed =
    ["/usr/share/wordpress", "/usr/sbin/mariadbd"].every(existsSync) && findProgram("php");
  if (installed || fromDebian("--no-install-recommends", ...debian)) return;
  giveUp(`Run\n\n  sudo apt-get install --no-install-recommends ${debian.join(" ")}`);
}

function chromium() {
  packages();
  if (process.env.CHROMIUM || findProgram(HEADLESS_SHELL) || fromDebian(HEADLESS_SHELL)) return;
  if (findChromium()) return;
  if (run("npx", ["playwright-core", "install", "--no-shell", "chromium"])) return;
  giveUp(
    "The tests need Chromium. Run\n\n  sudo apt-get install chromium\n\nor set CHROMIUM to the path of Chrome or Chromium.",
  );
}

/** What only CI needs: the other two browser engines, and the workflow linter. */
function ci() {
  const debian = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];
  const browsers =
    ["firefox-esr", "WebKitWebDriver", "xvfb-run", "xauth"].every(findProgram) ||
    fromDebian(...debian);
  if (!browsers) giveUp(`Run\n\n  sudo apt-get install ${debian.join(" ")}`);
  const actionlint =
    findProgram("actionlint") || fromConda([`actionlint=${ACTIONLINT}`], ["actionlint"]);
  if (!actionlint) giveUp(`Install actionlint ${ACTIONLINT}, or micromamba to fetch it.`);
}

/** @type {Record<string, () => void>} */
const GROUPS = { packages, build, chromium, wordpress, ci };
for (const group of process.argv.slice(2)) {
  if (!GROUPS[group])
    giveUp(`"${group}" is not a group of tools: use ${Object.keys(GROUPS).join(", ")}.`);
  GROUPS[group]();
}
