// A typescript-to-lua plugin that removes the locals which only carry a value from one statement to another.
// The compiler writes many of them, and on MoonSharp each costs as much as reading a field.
const lua = require("typescript-to-lua");
const { canMove, mentions, runs } = require("./order");
const { nameApart, resolved, usesIn } = require("./scopes");
const { changeParts, holds, isCall, isOperation, negatedIn, onEachFile, partsOf } = require("./tree");

/** @typedef {import("typescript-to-lua").Node} Node */
/** @typedef {import("typescript-to-lua").Expression} Expression */
/** @typedef {import("typescript-to-lua").Identifier} Identifier */
/** @typedef {import("typescript-to-lua").Statement} Statement */
/** @typedef {Map<Node, import("./scopes").Uses>} Uses */

const Kind = lua.SyntaxKind;
const declare = lua.createVariableDeclarationStatement;

/** @type {(node: Node | undefined) => [Identifier, Expression] | []} */
function declarationIn(node) {
  if (!node || !lua.isVariableDeclarationStatement(node) || node.left.length > 1) return [];
  return [node.left[0], node.right?.[0] ?? lua.createNilLiteral()];
}

/** @type {(node: Node | undefined, target: Node) => Expression | undefined} */
const assignedIn = (node, target) =>
  node && lua.isAssignmentStatement(node) && node.left.length === 1 && node.left[0] === target
    ? node.right[0]
    : undefined;

/** @type {(node: Node, left: Node | undefined, operator: number) => boolean} */
const isStepOf = (node, left, operator) =>
  isOperation(node, operator) &&
  (left === undefined || node.left === left) &&
  lua.isNumericLiteral(node.right) &&
  node.right.value === 1;

/** @type {(node: Node, wanted: (part: Node) => boolean) => number} */
const countIn = (node, wanted) =>
  partsOf(node).reduce((sum, part) => sum + countIn(part, wanted), Number(wanted(node)));

/** @type {(nodes: Node[], swap: (part: Node, isLast: boolean) => Node | undefined) => void} */
function replaceIn(nodes, swap) {
  /** @type {(part: Node, isLast: boolean) => Node} */
  const change = (part, isLast) => swap(part, isLast) ?? changeParts(part, change);
  for (const node of nodes) changeParts(node, change);
}

/** @type {(node: Node, rewrite: (statements: Statement[]) => Statement[]) => void} */
function inEachBlock(node, rewrite) {
  for (const part of partsOf(node)) inEachBlock(part, rewrite);
  // The condition of a repeat reads the locals of its body.
  if (lua.isRepeatStatement(node)) return;
  const blocks = lua.isFile(node) || lua.isDoStatement(node) ? [node] : partsOf(node).filter(lua.isBlock);
  for (const block of blocks) block.statements = rewrite(block.statements);
}

/**
 * One local to a statement. The array of `[a, b] = [c, d]` becomes a local for each item.
 * @type {(statement: Statement, at: number, block: Statement[]) => Statement[]}
 */
function apart(statement, at, block) {
  if (!lua.isVariableDeclarationStatement(statement)) return [statement];
  const { left, right = [] } = statement;
  if (left.length > 1 && [0, left.length].includes(right.length))
    return left.map((name, place) => declare(name, right[place]));
  const [local, value] = declarationIn(statement);
  if (!local?.text.startsWith("____temp") || !value || !lua.isTableExpression(value)) return [statement];
  const rest = lua.createBlock(block.slice(at + 1));
  const items = value.fields.map(() => lua.createIdentifier(local.text));
  /** @type {(node: Node) => Identifier | undefined} */
  const itemOf = (node) =>
    lua.isTableIndexExpression(node) && node.table === local && lua.isNumericLiteral(node.index)
      ? items[node.index.value - 1]
      : undefined;
  const isWhole = countIn(rest, (node) => node === local) > countIn(rest, (node) => itemOf(node) !== undefined);
  if (isWhole || value.fields.some(({ key }) => key)) return [statement];
  replaceIn(rest.statements, itemOf);
  return items.map((item, place) => declare(item, value.fields[place].value));
}

/**
 * `local a` and a later `a = b` become `local a = b`.
 * @type {(block: Statement[]) => Statement[]}
 */
function declaredLate(block) {
  return block.filter((statement, at) => {
    const [local, value] = declarationIn(statement);
    if (!local || !value || !lua.isNilLiteral(value)) return true;
    const first = block.findIndex((later, place) => place > at && mentions(later, local));
    const given = assignedIn(block[first], local);
    if (!given || mentions(given, local)) return true;
    block[first] = declare(local, given);
    return false;
  });
}

/**
 * Whether `local = other` only gives the same value a second name for the `rest` of the block.
 * @type {(local: Node, other: Node, before: Statement[], rest: Statement[], uses: Uses) => boolean}
 */
function isAlias(local, other, before, rest, uses) {
  const [own, its] = [uses.get(local), uses.get(other)];
  if (!own || !its) return false;
  if (own.writes + its.writes === 0) return true;
  if (its.captured) return false;
  const later = lua.createBlock(rest);
  if (before.some((earlier) => declarationIn(earlier)[0] === other) && !mentions(later, other)) return true;
  /** @type {(node: Node) => boolean} */
  const changesIt = (node) => lua.isAssignmentStatement(node) && node.left.some((target) => target === other);
  return own.writes === 0 && !own.captured && !holds(later, changesIt);
}

/**
 * `local a = b; if a then a = c end` is `local a = b and c`, and with `not` it is `or`.
 * @type {(local: Node, value: Expression, next: Statement | undefined) => Expression | undefined}
 */
function shortCircuit(local, value, next) {
  if (!next || !lua.isIfStatement(next) || next.elseBlock || next.ifBlock.statements.length > 1) return undefined;
  const [given, negated] = [assignedIn(next.ifBlock.statements[0], local), negatedIn(next.condition)];
  if (!given || (negated ?? next.condition) !== local || mentions(given, local)) return undefined;
  return lua.createBinaryExpression(value, given, negated ? Kind.OrOperator : Kind.AndOperator);
}

/**
 * `list[count++]` comes out as `local a = count; count = a + 1; list[a + 1]`. This counts first, and adds only once.
 * @type {(block: Statement[], at: number, uses: Uses) => boolean}
 */
function countFirst(block, at, uses) {
  const [local, counter] = declarationIn(block[at]);
  const step = local && counter && assignedIn(block[at + 1], counter);
  const [own, rest] = [local && uses.get(local), block.slice(at + 2)];
  if (!local || !step || own?.reads !== 2 || own.writes > 0 || !lua.isBinaryExpression(step)) return false;
  /** @type {(node: Node) => boolean} */
  const isNext = (node) => isStepOf(node, local, Kind.AdditionOperator);
  if (!isNext(step) || !rest.some((later) => holds(later, isNext))) return false;
  replaceIn(rest, (node) => (isNext(node) ? local : undefined));
  [step.left, own.reads] = [counter, 1];
  const its = uses.get(counter);
  if (its) its.reads++;
  block.splice(at, 2, block[at + 1], block[at]);
  return true;
}

/** @type {(value: Node) => boolean} */
const givesSeveral = (value) =>
  isCall(value) ||
  lua.isDotsLiteral(value) ||
  (isOperation(value, Kind.AndOperator, Kind.OrOperator) && partsOf(value).some(givesSeveral));

/** @type {(block: Statement[], at: number, uses: Uses) => void} */
function removeLocal(block, at, uses) {
  const [local, first] = declarationIn(block[at]);
  const own = local && uses.get(local);
  if (!own || !first || lua.isFunctionExpression(first)) return;
  const joined = shortCircuit(local, first, block[at + 1]);
  if (joined) {
    block.splice(at, 2, declare(local, joined));
    [own.reads, own.writes] = [own.reads - 1, own.writes - 1];
    return removeLocal(block, at, uses);
  }
  const [rest, its] = [block.slice(at + 1), uses.get(first)];
  if (its && isAlias(local, first, block.slice(0, at), rest, uses)) {
    [its.reads, its.writes] = [its.reads + own.reads - 1, its.writes + own.writes];
    its.captured ||= own.captured;
  } else {
    if (own.writes > 0 || own.captured || own.reads > 1) return;
    if (own.reads === 0 ? runs(first, isCall) : !canMove(local, first, rest, uses)) return;
  }
  replaceIn(rest, (node, isLast) => {
    if (node !== local) return undefined;
    return isLast && givesSeveral(first) ? lua.createParenthesizedExpression(first) : first;
  });
  block.splice(at, 1);
}

/**
 * Mends what a value that has moved leaves odd: `"a":len()`, `- -1`, and `list[i - 1 + 1]`.
 * @type {(node: Node) => Node}
 */
function tidied(node) {
  changeParts(node, tidied);
  const [first] = partsOf(node);
  const isPrefix = isCall(node) || lua.isTableIndexExpression(node);
  const isMinus = lua.isUnaryExpression(node) && node.operator === Kind.NegationOperator;
  if (isPrefix ? lua.isLiteral(first) : isMinus && lua.isUnaryExpression(first)) {
    const wrapped = lua.createParenthesizedExpression(/** @type {Expression} */ (first));
    changeParts(node, (part) => (part === first ? wrapped : part));
  }
  if (lua.isTableIndexExpression(node) && isStepOf(node.index, undefined, Kind.AdditionOperator)) {
    const [less] = partsOf(node.index);
    if (isStepOf(less, undefined, Kind.SubtractionOperator)) node.index = /** @type {Expression} */ (partsOf(less)[0]);
  }
  return node;
}

/** @type {(given: Node) => Node} */
function withFewerLocals(given) {
  const file = resolved(given);
  inEachBlock(file, (block) => declaredLate(block.flatMap(apart)));
  const uses = usesIn(file);
  inEachBlock(file, (block) => {
    for (let at = block.length - 1; at >= 0; at--) removeLocal(block, countFirst(block, at, uses) ? at + 1 : at, uses);
    return block;
  });
  nameApart(tidied(file));
  return file;
}

/** @type {import("typescript-to-lua").Plugin} */
module.exports = { visitors: onEachFile(withFewerLocals) };
