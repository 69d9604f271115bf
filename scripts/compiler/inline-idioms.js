// A typescript-to-lua plugin that writes common operations in the way that is cheapest on MoonSharp.
const ts = require("typescript");
const lua = require("typescript-to-lua");
const { changeParts, isOperation, negatedIn, onEachFile } = require("./tree");

/** @typedef {import("typescript-to-lua").TransformationContext} Context */
/** @typedef {import("typescript-to-lua").Expression} Expression */
/** @typedef {import("typescript-to-lua").Node} Node */

const Kind = lua.SyntaxKind;
const MATH = ["abs", "ceil", "floor", "max", "min", "sqrt"];

// The compiler begins its own names with four underscores, so helpers have three.
// Writing out a number takes as long as ten look-ups, so the small whole ones are kept.
const HELPERS = `local ${MATH.map((name) => `___${name}`).join(", ")} = ${MATH.map((name) => `math.${name}`).join(", ")}
local ___sub, ___find, ___type, pairs, pcall = string.sub, string.find, type, pairs, pcall
local ___text = setmetatable({}, {__index = function(known, value)
  local text = tostring(value)
  if #text < 5 and value ~= 0 and ___type(value or false) == "number" and value % 1 == 0 then known[value] = text end
  return text
end})
`;

const name = lua.createIdentifier;
const ONE = lua.createNumericLiteral(1);
const binary = lua.createBinaryExpression;

/** @type {(value: Expression) => Expression} */
const not = (value) => lua.createUnaryExpression(value, Kind.NotOperator);
/** @type {(helper: string, ...given: Expression[]) => Expression} */
const call = (helper, ...given) => lua.createCallExpression(name(helper), given);
/** @type {(node: Node, helper: string) => Expression[] | undefined} */
const givenTo = (node, helper) =>
  lua.isCallExpression(node) && lua.isIdentifier(node.expression) && node.expression.text === helper
    ? node.params
    : undefined;

/** @type {(node: ts.Expression, checker: ts.TypeChecker) => boolean} */
function mayBeFalse(node, checker) {
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) return mayBeFalse(node.expression, checker);
  const type = checker.getTypeAtLocation(node);
  const isOpen = (type.isUnion() ? type.types : [type]).some(({ flags }) => flags & ts.TypeFlags.Instantiable);
  return isOpen || checker.isTypeAssignableTo(checker.getFalseType(), type);
}

/**
 * A comparison costs five times a test, and only `false` can tell them apart.
 * @type {(node: ts.BinaryExpression, context: Context) => Expression}
 */
function absence(node, context) {
  const plain = context.superTransformExpression(node);
  const compares = isOperation(plain, Kind.EqualityOperator, Kind.InequalityOperator);
  if (!compares || !lua.isNilLiteral(plain.right) || node.right.getText() !== "undefined") return plain;
  if (mayBeFalse(node.left, context.checker)) return plain;
  return plain.operator === Kind.EqualityOperator ? not(plain.left) : not(not(plain.left));
}

/**
 * `cut` and `charAt` of src/lib/native are one call of Lua's own.
 * @type {(node: ts.CallExpression, context: Context) => Expression}
 */
function cutting(node, context) {
  const plain = context.superTransformExpression(node);
  const given = givenTo(plain, "cut") ?? givenTo(plain, "charAt");
  const source = given && context.checker.getResolvedSignature(node)?.declaration?.getSourceFile();
  if (!given || !source?.fileName.endsWith("/lib/native-lua.ts")) return plain;
  const [text, from, to] = given;
  const first = binary(from, ONE, Kind.AdditionOperator);
  return to || lua.isIdentifier(from) ? call("___sub", text, first, to ?? first) : plain;
}

/**
 * The same expression, where all that counts is whether it holds.
 * @type {(node: Expression) => Expression}
 */
function asTest(node) {
  if (isOperation(node, Kind.AndOperator, Kind.OrOperator))
    return binary(asTest(node.left), asTest(node.right), node.operator);
  const negated = negatedIn(node);
  const twice = negated && negatedIn(negated);
  return twice ? asTest(/** @type {Expression} */ (twice)) : node;
}

/** @type {(node: Expression) => Expression[]} */
function joinedParts(node) {
  if (isOperation(node, Kind.ConcatOperator)) return [...joinedParts(node.left), ...joinedParts(node.right)];
  const [value] = givenTo(node, "tostring") ?? [];
  return [value ? lua.createTableIndexExpression(name("___text"), value) : node];
}

/** @type {(node: import("typescript-to-lua").BinaryExpression) => Expression} */
function cheaperOperation(node) {
  const { left, right, operator } = node;
  if (operator === Kind.ConcatOperator)
    return joinedParts(node).reduceRight((rest, part) => binary(part, rest, operator));
  if (operator === Kind.OrOperator && isOperation(left, Kind.AndOperator))
    return binary(binary(asTest(left.left), left.right, Kind.AndOperator), right, operator);
  // Lua's own `type` throws on MoonSharp when it is given no value.
  const [typed] = givenTo(left, "type") ?? [];
  if (typed && lua.isStringLiteral(right) && !["nil", "boolean"].includes(right.value))
    return binary(call("___type", binary(typed, lua.createBooleanLiteral(false), Kind.OrOperator)), right, operator);
  return node;
}

/**
 * `ipairs` costs a call for each item. This loop too reaches those that are added meanwhile.
 * @type {(loop: import("typescript-to-lua").ForInStatement) => Node}
 */
function counted(loop) {
  const [list] = givenTo(loop.expressions[0], "ipairs") ?? [];
  if (!list) return loop;
  const [held, [index, item]] = [name("____a"), loop.names];
  const turn = lua.createBlock([
    lua.createVariableDeclarationStatement(item, lua.createTableIndexExpression(held, index)),
    lua.createIfStatement(
      binary(item, lua.createNilLiteral(), Kind.EqualityOperator),
      lua.createBlock([lua.createBreakStatement()]),
    ),
    ...loop.body.statements,
  ]);
  return lua.createDoStatement([
    lua.createVariableDeclarationStatement(held, list),
    lua.createForStatement(turn, index, ONE, lua.createNumericLiteral(1e9)),
  ]);
}

/** @type {(given: Node) => Node} */
function cheaper(given) {
  const node = changeParts({ ...given }, cheaper);
  if (lua.isBinaryExpression(node)) return cheaperOperation(node);
  if (lua.isForInStatement(node)) return counted(node);
  if (lua.isIfStatement(node) || lua.isWhileStatement(node)) node.condition = asTest(node.condition);
  if (lua.isUnaryExpression(node) && node.operator === Kind.NotOperator) node.operand = asTest(node.operand);
  if (lua.isTableIndexExpression(node) && lua.isIdentifier(node.table) && lua.isStringLiteral(node.index)) {
    if (node.table.text === "math" && MATH.includes(node.index.value)) return name(`___${node.index.value}`);
  }
  const searched = givenTo(node, "__TS__StringIncludes");
  if (searched?.length !== 2) return node;
  return not(not(call("___find", ...searched, ONE, lua.createBooleanLiteral(true))));
}

/** @type {import("typescript-to-lua").Plugin} */
module.exports = {
  visitors: {
    [ts.SyntaxKind.BinaryExpression]: absence,
    [ts.SyntaxKind.CallExpression]: cutting,
    ...onEachFile(cheaper),
  },
  beforeEmit(_program, _options, _host, files) {
    for (const file of files) file.code = HELPERS + file.code;
  },
};
