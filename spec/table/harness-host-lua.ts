// The Lua twin of harness-host.ts. busted and the MoonSharp runner both define `describe`, `it` and `pending`.

type Texts = Record<string, string | undefined>;

declare function describe(title: string, body: () => void): void;
declare function it(title: string, body: () => void): void;
declare function pending(title: string): void;
declare const moonsharpSandbox: unknown;
/** scripts/specs/bundle.ts writes this ahead of the specs. */
declare const FIXTURES: {
  saves: Record<string, object | undefined>;
  scripts: Texts;
  samples: Texts;
  assets: Texts;
  released: Texts;
};

export const runtime: "js" | "lua" | "moonsharp" = moonsharpSandbox === undefined ? "lua" : "moonsharp";

export function group(title: string, body: () => void): void {
  describe(title, body);
}

export function test(title: string, body: () => void): void {
  it(title, body);
}

export function skip(title: string): void {
  pending(title);
}

export function fail(message: string): never {
  throw `${message}`;
}

export function save(name: string): object | undefined {
  return FIXTURES.saves[name];
}

export function script(name: string): string | undefined {
  return FIXTURES.scripts[name];
}

export function samples(): Texts {
  return FIXTURES.samples;
}

export function assets(): Texts {
  return FIXTURES.assets;
}

export function released(): Texts {
  return FIXTURES.released;
}
