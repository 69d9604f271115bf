// Walks and rewrites the Lua syntax tree that typescript-to-lua makes.
const ts = require("typescript");
const lua = require("typescript-to-lua");

/** @typedef {import("typescript-to-lua").Node} Node */

const Kind = lua.SyntaxKind;

/**
 * The fields of each kind of node that hold code, in the order in which it runs. Names that it declares are not code.
 * @type {Record<number, string[] | undefined>}
 */
const PARTS = {
  [Kind.File]: ["statements"],
  [Kind.Block]: ["statements"],
  [Kind.DoStatement]: ["statements"],
  [Kind.VariableDeclarationStatement]: ["right"],
  [Kind.AssignmentStatement]: ["right", "left"],
  [Kind.IfStatement]: ["condition", "ifBlock", "elseBlock"],
  [Kind.WhileStatement]: ["condition", "body"],
  [Kind.RepeatStatement]: ["body", "condition"],
  [Kind.ForStatement]: ["controlVariableInitializer", "limitExpression", "stepExpression", "body"],
  [Kind.ForInStatement]: ["expressions", "body"],
  [Kind.ReturnStatement]: ["expressions"],
  [Kind.ExpressionStatement]: ["expression"],
  [Kind.FunctionExpression]: ["body"],
  [Kind.TableExpression]: ["fields"],
  [Kind.TableFieldExpression]: ["key", "value"],
  [Kind.UnaryExpression]: ["operand"],
  [Kind.BinaryExpression]: ["left", "right"],
  [Kind.CallExpression]: ["expression", "params"],
  [Kind.MethodCallExpression]: ["prefixExpression", "params"],
  [Kind.TableIndexExpression]: ["table", "index"],
  [Kind.ParenthesizedExpression]: ["expression"],
};

/** @type {(node: Node) => Record<string, Node | Node[] | undefined>} */
const fieldsOf = (node) => /** @type {Record<string, Node | Node[] | undefined>} */ (/** @type {unknown} */ (node));

/** @type {(node: Node) => Node[]} */
const partsOf = (node) => PARTS[node.kind]?.flatMap((key) => fieldsOf(node)[key] ?? []) ?? [];

/**
 * Changes the node in place. `isLast` says that the part ends a list, where a call gives all its values.
 * @type {<T extends Node>(node: T, change: (part: Node, isLast: boolean) => Node) => T}
 */
function changeParts(node, change) {
  const fields = fieldsOf(node);
  for (const key of PARTS[node.kind] ?? []) {
    const part = fields[key];
    if (Array.isArray(part)) fields[key] = part.map((item, at) => change(item, at === part.length - 1));
    else if (part) fields[key] = change(part, lua.isTableFieldExpression(node) && !node.key);
  }
  return node;
}

/** @type {(node: Node, wanted: (part: Node) => boolean) => boolean} */
const holds = (node, wanted) => wanted(node) || partsOf(node).some((part) => holds(part, wanted));

/** @type {(node: Node) => boolean} */
const isCall = (node) => lua.isCallExpression(node) || lua.isMethodCallExpression(node);

/**
 * @param {Node} node
 * @param {number[]} operators
 * @returns {node is import("typescript-to-lua").BinaryExpression}
 */
function isOperation(node, ...operators) {
  return lua.isBinaryExpression(node) && operators.includes(node.operator);
}

/** @type {(node: Node) => Node | undefined} */
const negatedIn = (node) =>
  lua.isUnaryExpression(node) && node.operator === Kind.NotOperator ? node.operand : undefined;

/**
 * The visitor of a plugin that rewrites each file's tree once it is whole.
 * @type {(rewrite: (file: Node) => Node) => import("typescript-to-lua").Visitors}
 */
const onEachFile = (rewrite) => ({
  [ts.SyntaxKind.SourceFile]: (node, context) =>
    /** @type {import("typescript-to-lua").File} */ (rewrite(context.superTransformNode(node)[0])),
});

module.exports = { changeParts, holds, isCall, isOperation, negatedIn, onEachFile, partsOf };
