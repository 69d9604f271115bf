// Runs the real command in a temporary folder, with a temporary home.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect } from "@jest/globals";
import { inProject } from "../../scripts/build/paths";
import type { SaveFile } from "../../scripts/build/save";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { CONQUEST } from "../../src/modes/conquest/conquest";
import { valueOf } from "../engine/kit";

export const BIN = inProject("scripts", "bin.js");

let isBundled = false;

/** `BIN` renews the command's bundle and runs it. After a spec's first run the bundle is known to be fresh. */
function command(): string {
  const file = isBundled ? inProject("build", "cli", "cli.js") : BIN;
  isBundled = true;
  return file;
}

export interface Ran {
  status: number | null;
  stdout: string;
  stderr: string;
}

const roots: string[] = [];

afterAll(() => {
  for (const root of roots) rmSync(root, { recursive: true, force: true });
});

export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "galactic conquest ")));
  readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    HOME: this.path("home"),
    USERPROFILE: this.path("home"),
    OneDrive: undefined,
    npm_config_update_notifier: "false",
  };

  constructor() {
    roots.push(this.root);
    this.folder("home");
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  folder(name: string): string {
    mkdirSync(this.path(name), { recursive: true });
    return this.path(name);
  }

  /** Gives the name back, for use as an argument. */
  write(name: string, content: string | Buffer | object): string {
    this.folder(dirname(name));
    const plain = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(this.path(name), plain ? content : JSON.stringify(content));
    return name;
  }

  save(name: string): SaveFile {
    return JSON.parse(readFileSync(this.path(name), "utf8")) as SaveFile;
  }

  files(folder = "."): string[] {
    return readdirSync(this.path(folder), { recursive: true, encoding: "utf8" }).sort();
  }

  spawn(command: string, args: string[], input = ""): Ran {
    return spawnSync(command, args, { cwd: this.root, env: this.env, encoding: "utf8", input });
  }

  /** What the command prints. It must succeed, in silence on standard error. */
  run(...args: string[]): string {
    const { status, stdout, stderr } = this.spawn(process.execPath, [command(), ...args]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  }

  /** The cause that the command gives. It must exit with 2, print no stack trace and write nothing. */
  refusal(...args: string[]): string {
    const before = this.files();
    const { status, stdout, stderr } = this.spawn(process.execPath, [command(), ...args]);
    expect({ status, stdout, stderr }).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.not.stringMatching(/\n\s+at /),
    });
    expect(this.files()).toEqual(before);
    return stderr;
  }
}

export function stateIn(saved: string | undefined) {
  return valueOf(loadSave(CONQUEST, saved ?? "")).session.state;
}

export function withState(saved: string, change: object): string {
  const { session, table } = valueOf(loadSave(CONQUEST, saved));
  Object.assign(session.state, change);
  return new SaveWriter(session).write(table);
}
