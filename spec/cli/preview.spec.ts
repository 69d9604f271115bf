import { spawn, type ChildProcess } from "node:child_process";
import { afterEach, describe, expect, it } from "@jest/globals";
import { buildSave } from "../../scripts/build/save";
import { BIN, Sandbox } from "./sandbox";

const box = new Sandbox();
let server: ChildProcess | undefined;

/** The address that the running preview prints. */
function preview(...args: string[]): Promise<URL> {
  const child = spawn(process.execPath, [BIN, "preview", ...args], { cwd: box.root, env: box.env });
  server = child;
  return new Promise((resolve, reject) => {
    child.stdout.once("data", (text: Buffer) => resolve(new URL(/http\S+/.exec(String(text))?.[0] ?? "")));
    child.once("exit", (code) => reject(new Error(`The preview ended with ${code}: ${child.stderr.read()}`)));
  });
}

async function served(url: URL): Promise<unknown> {
  return (await fetch(new URL("/save", url))).json();
}

afterEach(() => {
  server?.kill();
});

describe("preview", () => {
  it("serves a campaign file on loopback, and refuses a port that is taken", async () => {
    const url = await preview("--campaign", box.write("rim.json", { name: "Rim" }));
    expect(url.hostname).toBe("127.0.0.1");
    expect(await served(url)).toMatchObject({ save: { SaveName: "Rim" } });
    expect(box.refusal("preview", "--port", url.port)).toContain("in use");
  });

  it("serves a save", async () => {
    const save = { ...buildSave({ language: "js" }), SaveName: "Tuesday" };
    expect(await served(await preview(box.write("save.json", save)))).toMatchObject({ save: { SaveName: "Tuesday" } });
  });
});
