const TOKEN_LIMIT = 5 * 1024;
/** Every case that is handed out carries its script into each save and rewind point of another mod's table. */
const CASE_LIMIT = 136 * 1024;
/** The campaign's table reads lists and runs the game. A case needs only the names of the editions. */
const NOT_FOR_A_CASE = /^(assets\.|src\.lists\.(?!editions$)|src\.engine\.(session|save)|src\.shell\.(gm|bots)\.)/;

const BANNED: [pattern: RegExp, why: string][] = [
  [/\bgoto \w/, "goto (from `continue`) can crash MoonSharp beyond any catch"],
  [/__TS__ParseInt/, "parseInt raises an uncatchable exception on MoonSharp"],
  [/__TS__StringTrim/, "trim fails on long text and eats non-ASCII characters"],
  [/__TS__ArraySort/, "sort is unstable, and differently so on each Lua"],
  [/\bdebug\.\w+\(/, "the sandbox has no debug library, which Error objects use"],
];

/** What may not ship in the script of `owner`, which is a mode's name or "token". */
export function bundleFaults(owner: string, lua: string, isCase = false): string[] {
  const faults = BANNED.filter(([pattern]) => pattern.test(lua)).map(([, why]) => why);
  for (const [, module] of lua.matchAll(/^\["([\w.-]+)"\] ?= ?function\(\.\.\.\)/gm)) {
    const mode = /^src\.modes\.([\w-]+)\./.exec(module)?.[1];
    if (mode !== undefined && mode !== owner) faults.push(`${module} belongs to another mode`);
    if (/^(spec|src\.testing)\./.test(module)) faults.push(`${module} is spec code`);
    if (isCase && NOT_FOR_A_CASE.test(module)) faults.push(`${module} has no place in a dispatch case`);
  }
  const size = Buffer.byteLength(lua);
  if (owner === "token" && size > TOKEN_LIMIT) faults.push(`${size} bytes is over a token's ${TOKEN_LIMIT}`);
  if (isCase && size > CASE_LIMIT) faults.push(`${size} bytes is over a dispatch case's ${CASE_LIMIT}`);
  return faults;
}

export function checkedBundle(owner: string, lua: string, isCase = false): string {
  const faults = bundleFaults(owner, lua, isCase);
  if (faults.length > 0) throw new Error(`The ${owner} script cannot ship:\n- ${faults.join("\n- ")}`);
  return lua;
}
