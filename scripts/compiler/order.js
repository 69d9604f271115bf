// Whether a local's value can be worked out later, at the one place that reads it, and come out the same.
const lua = require("typescript-to-lua");
const { holds, isCall, isOperation, partsOf } = require("./tree");

/** @typedef {import("typescript-to-lua").Node} Node */
/** @typedef {"found" | "blocked" | "passed"} Way */

const Kind = lua.SyntaxKind;

/**
 * Like `holds`, but the body of a function does not run where it is written.
 * @type {(node: Node, wanted: (part: Node) => boolean) => boolean}
 */
const runs = (node, wanted) =>
  !lua.isFunctionExpression(node) && (wanted(node) || partsOf(node).some((part) => runs(part, wanted)));

/** @type {(node: Node, local: Node) => boolean} */
const mentions = (node, local) => holds(node, (part) => part === local);

/** @type {(local: Node, value: Node, rest: Node[], uses: Map<Node, import("./scopes").Uses>) => boolean} */
function canMove(local, value, rest, uses) {
  /** @type {(node: Node) => boolean} */
  const mayChangeInCalls = (node) => {
    const own = uses.get(node);
    if (own) return own.captured && own.writes > 0;
    return lua.isTableIndexExpression(node) || (lua.isUnaryExpression(node) && node.operator === Kind.LengthOperator);
  };
  const acts = runs(value, isCall);
  const looks = acts || runs(value, mayChangeInCalls);

  /** @type {(nodes: Node[], blocks?: boolean) => Way} */
  function through(nodes, blocks = false) {
    for (const node of nodes) {
      const way = wayThrough(node);
      if (way !== "passed") return way;
    }
    return blocks ? "blocked" : "passed";
  }

  /**
   * A call must not move into code that may be skipped.
   * @type {(node: Node) => Way}
   */
  const perhaps = (node) => (acts && mentions(node, local) ? "blocked" : wayThrough(node));

  /** @type {(node: Node) => Way} */
  function wayThrough(node) {
    if (node === local) return "found";
    if (lua.isFunctionExpression(node)) return "passed";
    const parts = partsOf(node);
    if (lua.isIfStatement(node) || isOperation(node, Kind.AndOperator, Kind.OrOperator)) {
      const [test, ...branches] = parts;
      const way = wayThrough(test);
      if (way !== "passed") return way;
      const own = branches.find((branch) => mentions(branch, local));
      /** @type {(branch: Node) => boolean} */
      const leaves = (branch) => lua.isBlock(branch) && branch.statements.some(lua.isReturnStatement);
      return own ? perhaps(own) : through(branches.filter((branch) => acts || !leaves(branch)));
    }
    if (lua.isForStatement(node) || lua.isForInStatement(node) || "condition" in node) {
      const once = "condition" in node ? [] : parts.slice(0, -1);
      const repeated = parts.slice(once.length).some((part) => mentions(part, local));
      return through(repeated ? once : parts, repeated || (looks && lua.isForInStatement(node)));
    }
    if (lua.isAssignmentStatement(node)) {
      // Lua works out the left side first, and MoonSharp the right. So the local may be read last.
      const read = [...node.right, ...node.left.flatMap(partsOf)];
      const changes = node.left.some((target) =>
        uses.has(target) ? mentions(value, target) || (acts && mayChangeInCalls(target)) : looks,
      );
      return through(
        read.toSorted((one, other) => Number(mentions(one, local)) - Number(mentions(other, local))),
        changes,
      );
    }
    if (lua.isReturnStatement(node) || lua.isBreakStatement(node)) return through(parts, acts);
    return through(parts, isCall(node) ? looks : acts && mayChangeInCalls(node));
  }
  return through(rest) === "found";
}

module.exports = { canMove, mentions, runs };
