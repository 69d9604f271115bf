// Makes a Lua bundle shorter without changing what it does: one- and two-sign names for its locals, and no idle spaces.
import type * as Tstl from "typescript-to-lua";

type Transpiler = typeof Tstl;
/** The locals in sight, innermost last. Each is named after its place here, so none hides another. */
type Scope = string[];

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A letter, then perhaps a number. No keyword or global looks like that. */
function nameAt(place: number): string {
  return LETTERS[place % LETTERS.length] + (place < LETTERS.length ? "" : Math.floor(place / LETTERS.length));
}

/** A copy, since the transpiler puts one node in several places. */
function renamed<T>(lua: Transpiler, value: T, scope: Scope): T {
  if (Array.isArray(value)) return value.map((item: unknown) => renamed(lua, item, scope)) as T;
  if (typeof value !== "object" || value === null || !("kind" in value)) return value;
  const node = value as unknown as Tstl.Node;
  const each = <Part>(part: Part, within = scope): Part => renamed(lua, part, within);
  const names = (locals: Tstl.Identifier[] = []): string[] => locals.map(({ text }) => text);
  const copy = (within: Scope, own: object = {}): T => {
    const parts = Object.entries(node).filter(([key]) => !(key in own));
    return { ...Object.fromEntries(parts.map(([key, part]) => [key, each(part, within)])), ...own } as T;
  };

  if (lua.isIdentifier(node)) {
    const place = scope.lastIndexOf(node.text);
    return place < 0 ? value : { ...value, text: nameAt(place) };
  }
  if (lua.isVariableDeclarationStatement(node)) {
    // A local function sees itself. Any other value is worked out before its name exists.
    const own = lua.isFunctionDefinition(node) ? {} : { right: each(node.right) };
    scope.push(...names(node.left));
    return copy(scope, own);
  }
  if (lua.isFunctionExpression(node)) return copy([...scope, ...names(node.params)]);
  if (lua.isForInStatement(node))
    return copy([...scope, ...names(node.names)], { expressions: each(node.expressions) });
  if (lua.isForStatement(node)) {
    const { controlVariableInitializer: from, limitExpression: to, stepExpression: by } = node;
    const bounds = { controlVariableInitializer: each(from), limitExpression: each(to), stepExpression: each(by) };
    return copy([...scope, node.controlVariable.text], bounds);
  }
  if (lua.isRepeatStatement(node)) {
    // Its condition sees the locals of its body.
    const inner = [...scope];
    return copy(inner, { body: { ...node.body, statements: each(node.body.statements, inner) } });
  }
  if (lua.isMethodCallExpression(node)) return copy(scope, { name: node.name });
  return copy(lua.isBlock(node) || lua.isDoStatement(node) ? [...scope] : scope);
}

export function shortNames(lua: Transpiler): Tstl.Plugin {
  return {
    printer: (program, emitHost, fileName, file) =>
      new lua.LuaPrinter(emitHost, program, fileName).print(renamed(lua, file, [])),
  };
}

/** Lines stay as they are, so an error's line number still points at one statement. */
export function withoutSpaces(code: string): string {
  return code.replace(/("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|^ +| *([=~<>]=|[=,+*/<>]) */gm, "$1$2");
}
