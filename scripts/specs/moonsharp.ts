// Builds the C# program that runs the specs on MoonSharp.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { inProject } from "../build/paths";

/**
 * The runner's assembly, built against the NuGet package or against the file that `MOONSHARP_DLL` names. It is for .NET,
 * or with `monoLibraries` for the Mono that has its libraries in that folder.
 */
export function moonsharpRunner(monoLibraries?: string): string {
  const project = inProject("scripts", "moonsharp-runner");
  const other = process.env.MOONSHARP_DLL ? resolve(process.env.INIT_CWD ?? "", process.env.MOONSHARP_DLL) : undefined;
  if (other !== undefined && !existsSync(other)) throw new Error(`MOONSHARP_DLL names ${other}, which does not exist.`);

  const sources = readdirSync(project).filter((name) => /\.cs(proj)?$/.test(name));
  const hash = createHash("sha256").update(monoLibraries ?? "");
  for (const file of [...sources.map((name) => join(project, name)), ...(other ? [other] : [])]) {
    hash.update(readFileSync(file));
  }
  const folder = inProject("build", "moonsharp", hash.digest("hex").slice(0, 12));
  const runner = join(folder, "out", `moonsharp-runner.${monoLibraries === undefined ? "dll" : "exe"}`);
  if (existsSync(runner)) return runner;

  const options = [
    "-c",
    "Release",
    "--nologo",
    "--disable-build-servers",
    "--artifacts-path",
    folder,
    "-o",
    join(folder, "out"),
    ...(monoLibraries === undefined ? [] : [`-p:MonoLibraries=${monoLibraries}`]),
  ];
  const build = spawnSync("dotnet", ["build", project, ...options, ...(other ? [`-p:MoonSharpDll=${other}`] : [])], {
    encoding: "utf8",
    env: { ...process.env, DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" },
  });
  if (build.error) throw new Error("The MoonSharp run needs the .NET SDK, version 8 or later: `dotnet` was not found.");
  if (build.status !== 0) throw new Error(`The MoonSharp runner does not build:\n${build.stdout}${build.stderr}`);
  return runner;
}
