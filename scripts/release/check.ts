// npm run test:package: installs the package from a tarball and from a git URL, and runs every verb of each.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { name, version } from "../../package.json";
import { MODES } from "../build/modes";
import { inProject } from "../build/paths";
import { buildSave, saveText } from "../build/save";

const root = mkdtempSync(join(tmpdir(), "galactic-conquest-"));
/** As in a user's shell, but for the cache, which saves compiling every mode twice more. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([key]) => !/^(npm_(config_local|lifecycle|package|command)|INIT_CWD)/.test(key),
    ),
  ),
  GALACTIC_CONQUEST_CACHE: process.env.GALACTIC_CONQUEST_CACHE ?? inProject("build", "cache"),
};

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

function tarball(): string {
  run(inProject(), "npm", "pack", "--pack-destination", root);
  return join(root, `${name}-${version}.tgz`);
}

/** A repository of the working tree, so that changes count before they are committed. */
function gitUrl(): string {
  const repository = join(root, "repository");
  const files = run(inProject(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((own) => own !== "" && existsSync(inProject(own)))) {
    cpSync(inProject(file), join(repository, file));
  }
  run(repository, "git", "init", "-q");
  run(repository, "git", "add", "-A");
  run(repository, "git", "-c", "user.name=check", "-c", "user.email=check@example.invalid", "commit", "-qm", "Check");
  return `git+${pathToFileURL(repository).href}`;
}

async function checkPreview(bin: string, cwd: string): Promise<void> {
  const server = spawn(bin, ["preview"], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [said] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const page = await fetch(/http\S+/.exec(String(said))?.[0] ?? "");
    assert.match(await page.text(), /Galactic Conquest preview/);
  } finally {
    server.kill();
  }
}

async function checkInstall(way: string, source: string): Promise<void> {
  const home = join(root, way);
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  run(home, "npm", "install", "--no-audit", "--no-fund", source);
  const installed = readdirSync(join(home, "node_modules")).filter((own) => !own.startsWith("."));
  assert.deepEqual(installed, [name], "it needs Node alone");
  const bin = join(home, "node_modules", ".bin", name);
  const cli = (...args: string[]): string => run(home, bin, ...args);

  assert.equal(cli("--version").trim(), version);
  assert.match(cli("--help"), /upgrade/);
  assert.match(spawnSync(bin, ["build", "--otu", "x"], { encoding: "utf8" }).stderr, /Did you mean --out/);
  const started = performance.now();
  const { save } = JSON.parse(cli("build", "--out", "saves", "--json")) as { save: string };
  const seconds = (performance.now() - started) / 1000;
  assert.equal((JSON.parse(cli("workshop", "--out", "kit", "--art", "--json")) as object[]).length, MODES.size);
  for (const [mode, { bots }] of MODES) {
    const built = JSON.parse(cli("build", "--mode", mode, "--out", mode, "--json")) as { save: string };
    assert.ok(
      readFileSync(built.save, "utf8") === saveText(buildSave({ mode })),
      `${mode} differs from the checkout's`,
    );
    const bot = Object.keys(bots)[0];
    cli(
      "simulate",
      "--mode",
      mode,
      "--players",
      `${bot},${bot}`,
      "--games",
      "1",
      "--seed",
      "1",
      "--rounds",
      "1",
      "--save",
      `${mode}.json`,
    );
    cli("upgrade", `${mode}.json`, "--out", `${mode}-new.json`);
    cli("chronicle", `${mode}-new.json`, "--out", `${mode}.html`);
    cli("map", `${mode}-new.json`, "--out", `${mode}.png`);
    assert.equal(readFileSync(join(home, `${mode}.png`)).toString("latin1", 1, 4), "PNG");
    assert.notEqual(cli("orders", `${mode}-new.json`, "--as", "gm").trim(), "");
  }
  const licences = readFileSync(join(home, "node_modules", name, "release", "THIRD-PARTY.txt"), "utf8");
  for (const held of ["@fontsource/arimo", "@resvg/resvg-wasm", "commander", "three"]) {
    assert.ok(licences.split("\n").includes(held), `the licence of ${held} is missing`);
  }
  cli("answer", save, "--as", "gm", "start", "--out", "begun.json");
  writeFileSync(join(home, "list.txt"), "Wedge Antilles\nRookie Pilot");
  assert.match(cli("list", "list.txt"), /Wedge Antilles/);
  await checkPreview(bin, home);
  console.log(`Installed from ${way}: every verb runs, and build took ${seconds.toFixed(2)} s.`);
}

async function check(): Promise<void> {
  try {
    await checkInstall("tarball", tarball());
    await checkInstall("git", gitUrl());
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

void check();
