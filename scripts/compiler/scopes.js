// Which local each name means. Between `resolved` and `nameApart` a local is one node, wherever it is mentioned.
const lua = require("typescript-to-lua");
const { changeParts, partsOf } = require("./tree");

/** @typedef {import("typescript-to-lua").Node} Node */
/** @typedef {import("typescript-to-lua").Identifier} Identifier */
/** @typedef {{reads: number, writes: number, captured: boolean}} Uses */

/** @type {(node: Node) => Identifier[]} */
function declaredBy(node) {
  if (lua.isVariableDeclarationStatement(node)) return node.left;
  if (lua.isFunctionExpression(node)) return node.params ?? [];
  if (lua.isForInStatement(node)) return node.names;
  return lua.isForStatement(node) ? [node.controlVariable] : [];
}

/**
 * A copy of the tree, which may then be changed in place. The compiler puts one node in several places.
 * @type {(node: Node, scope?: Identifier[]) => Node}
 */
function resolved(node, scope = []) {
  if (lua.isIdentifier(node)) return scope.findLast(({ text }) => text === node.text) ?? { ...node };
  const [copy, depth] = [{ ...node }, scope.length];
  const own = declaredBy(node).map((name) => ({ ...name }));
  if (lua.isVariableDeclarationStatement(copy)) {
    // A local function sees itself. Any other value is worked out before its name exists.
    const isRecursive = lua.isFunctionDefinition({ ...copy });
    if (isRecursive) scope.push(...own);
    changeParts(copy, (part) => resolved(part, scope)).left = own;
    if (!isRecursive) scope.push(...own);
    return copy;
  }
  if (lua.isRepeatStatement(copy)) {
    // Its condition sees the locals of its body.
    copy.body = changeParts({ ...copy.body }, (part) => resolved(part, scope));
    copy.condition = /** @type {Identifier} */ (resolved(copy.condition, scope));
  } else {
    changeParts(copy, (part) => {
      if (lua.isBlock(part)) scope.push(...own);
      return resolved(part, scope);
    });
  }
  if (lua.isFunctionExpression(copy)) copy.params = own;
  else if (lua.isForInStatement(copy)) copy.names = own;
  else if (lua.isForStatement(copy)) copy.controlVariable = own[0];
  scope.length = depth;
  return copy;
}

/**
 * How each local is used after its declaration. A global has no entry.
 * @type {(file: Node) => Map<Node, Uses>}
 */
function usesIn(file) {
  /** @type {Map<Node, Uses & {owner: Node}>} */
  const all = new Map();
  /** @type {(node: Node, owner: Node, isTarget: boolean) => void} */
  function count(node, owner, isTarget) {
    const uses = all.get(node);
    if (uses) {
      uses[isTarget ? "writes" : "reads"]++;
      uses.captured ||= uses.owner !== owner;
    }
    const inner = lua.isFunctionExpression(node) ? node : owner;
    for (const name of declaredBy(node)) all.set(name, { reads: 0, writes: 0, captured: false, owner: inner });
    const parts = partsOf(node);
    const targets = lua.isAssignmentStatement(node) ? node.left.length : 0;
    parts.forEach((part, at) => count(part, inner, at >= parts.length - targets));
  }
  count(file, file, false);
  return all;
}

/**
 * Renames each local that would hide another name, since code may have moved into its scope.
 * @type {(file: Node) => void}
 */
function nameApart(file) {
  const locals = usesIn(file);
  /** @type {(node: Node) => string[]} */
  const globalsIn = (node) =>
    lua.isIdentifier(node) && !locals.has(node) ? [node.text] : partsOf(node).flatMap(globalsIn);
  const taken = new Set(globalsIn(file));
  /** @type {Identifier[]} */
  const scope = [];
  /** @type {(node: Node) => void} */
  function visit(node) {
    const depth = scope.length;
    for (const name of declaredBy(node)) {
      const { text } = name;
      for (let number = 2; taken.has(name.text); number++) name.text = `${text}_${number}`;
      taken.add(name.text);
      scope.push(name);
    }
    partsOf(node).forEach(visit);
    if (!lua.isVariableDeclarationStatement(node)) for (const { text } of scope.splice(depth)) taken.delete(text);
  }
  visit(file);
}

module.exports = { nameApart, resolved, usesIn };
