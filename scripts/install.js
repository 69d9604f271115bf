// Installs what a fresh checkout needs. It runs before any package exists, so it uses Node alone.
const { spawnSync } = require("node:child_process");
const { existsSync, readFileSync } = require("node:fs");
const { delimiter, join, resolve } = require("node:path");

const ROOT = resolve(__dirname, "..");
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** @type {(file: string) => Record<string, any>} */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** @type {(message: string) => never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Runs `npm ci` unless every package is there in its pinned version. Its output goes to standard error. */
function ensurePackages() {
  const { devDependencies } = readJson(join(ROOT, "package.json"));
  const current = Object.entries(devDependencies).every(([name, version]) => {
    const manifest = join(ROOT, "node_modules", name, "package.json");
    return existsSync(manifest) && readJson(manifest).version === version.split("@").at(-1);
  });
  // npm writes this file last, so an interrupted install lacks it.
  if (current && existsSync(join(ROOT, "node_modules", ".package-lock.json"))) return;
  console.error("Installing npm packages...");
  const npm = spawnSync("npm ci --include=dev --global=false --no-audit --no-fund", {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (npm.status !== 0) stop("The npm packages could not be installed. Check the connection, then run: npm ci");
}

/** @type {(command: string) => string | undefined} */
function onPath(command) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, command)).find((file) => existsSync(file) || existsSync(`${file}.exe`));
}

/** The browser that `CHROMIUM` names, or else one on the path. */
function findChromium() {
  return process.env.CHROMIUM || BROWSERS.map(onPath).find((file) => file !== undefined);
}

/** @type {Record<string, () => unknown>} */
const IS_INSTALLED = {
  "lua5.2": () => onPath("lua5.2") && onPath("luac5.2"),
  "lua-busted": () => onPath("busted"),
  chromium: findChromium,
  "mono-runtime-boehm": () => onPath("mono-boehm"),
};

/** @type {Record<string, string[] | undefined>} */
const COMPANIONS = {
  // The preview measures text in Arial's widths, which this font shares.
  chromium: ["fonts-liberation"],
  "mono-runtime-boehm": ["libmono-corlib4.5-dll", "libmono-system4.0-cil", "libmono-system-core4.0-cil"],
};

/**
 * Installs those of these Debian packages whose programs are missing.
 * @param {string[]} packages
 */
function ensurePrograms(packages) {
  const missing = packages.filter((name) => !IS_INSTALLED[name]());
  if (missing.length === 0) return;
  const wanted = missing.flatMap((name) => [name, ...(COMPANIONS[name] ?? [])]);
  const advice =
    `This needs ${missing.join(", ")}. On Debian or Ubuntu, run as root:\n` +
    `  apt-get update && apt-get install -y ${wanted.join(" ")}`;
  const root = process.getuid?.() === 0;
  if (!onPath("apt-get") || !(root || onPath("sudo"))) stop(advice);

  console.error(`Installing ${missing.join(", ")} with apt-get...`);
  // Without a terminal, sudo cannot ask for a password.
  const asRoot = root ? [] : process.stdin.isTTY ? ["sudo"] : ["sudo", "-n"];
  for (const step of [["update"], ["install", "-y", "--no-install-recommends", ...wanted]]) {
    const [command, ...args] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...step];
    spawnSync(command, args, { stdio: ["inherit", 2, 2] });
  }
  if (missing.some((name) => !IS_INSTALLED[name]())) stop(advice);
}

module.exports = { ensurePackages, ensurePrograms, findChromium, onPath };
