// A typescript-to-lua plugin that writes array callbacks and spreads out in place.
// The compiler's own helpers cost a call for each item, and a call is the dearest thing that MoonSharp does.
const ts = require("typescript");
const lua = require("typescript-to-lua");

/** @typedef {import("typescript-to-lua").TransformationContext} Context */
/** @typedef {import("typescript-to-lua").Expression} Expression */
/** @typedef {import("typescript-to-lua").Statement} Statement */
/** @typedef {import("typescript-to-lua").Identifier} Identifier */

const HELPERS = `local ___unpack = table.unpack
local function ___copy(list) if list[1] == nil then return {} end return {___unpack(list, 1, #list)} end
local function ___join(list, more) local n = #list for i = 1, #more do list[n + i] = more[i] end end
local function ___assign(record, more) if more then for key, value in pairs(more) do record[key] = value end end return record end
local function ___slice(list, from, to)
  local size = #list
  if not from then from = 0 elseif from < 0 then from = size + from if from < 0 then from = 0 end end
  if not to or to > size then to = size elseif to < 0 then to = size + to end
  if from >= to then return {} end
  return {___unpack(list, from + 1, to)}
end
local function ___includes(list, item) for i = 1, #list do if list[i] == item then return true end end return false end
`;

const name = lua.createIdentifier;
const [LIST, INDEX, COUNT, INNER, PLACE] = ["____a", "____i", "____n", "____b", "____j"].map((text) => name(text));
const ITEM = lua.createTableIndexExpression(LIST, INDEX);
const [TRUE, FALSE] = [true, false].map((value) => lua.createBooleanLiteral(value));
const number = lua.createNumericLiteral;
const local = lua.createVariableDeclarationStatement;
const assign = lua.createAssignmentStatement;
const at = lua.createTableIndexExpression;

/** @type {(left: Expression, amount: number) => Expression} */
const plus = (left, amount) =>
  lua.createBinaryExpression(
    left,
    number(Math.abs(amount)),
    amount < 0 ? lua.SyntaxKind.SubtractionOperator : lua.SyntaxKind.AdditionOperator,
  );
/** @type {(list: Expression) => Expression} */
const lengthOf = (list) => lua.createUnaryExpression(list, lua.SyntaxKind.LengthOperator);
/** @type {(helper: string, ...given: Expression[]) => Expression} */
const call = (helper, ...given) => lua.createCallExpression(name(helper), given);
/** @type {(test: Expression, ...then: Statement[]) => Statement} */
const when = (test, ...then) => lua.createIfStatement(test, lua.createBlock(then));
/** @type {(result: Identifier, value: Expression) => Statement[]} */
const found = (result, value) => [assign(result, value), lua.createBreakStatement()];

/**
 * For each helper of the compiler: what the result starts as, and what a turn of the loop does with the callback's value.
 * @type {Record<string, [Expression, (result: Identifier, value: Expression) => Statement] | undefined>}
 */
const LOOPS = {
  __TS__ArrayMap: [lua.createTableExpression(), (result, value) => assign(at(result, INDEX), value)],
  __TS__ArrayFilter: [
    lua.createTableExpression(),
    (result, value) => when(value, assign(COUNT, plus(COUNT, 1)), assign(at(result, COUNT), ITEM)),
  ],
  __TS__ArrayFlatMap: [
    lua.createTableExpression(),
    (result, value) => {
      const turn = lua.createBlock([assign(COUNT, plus(COUNT, 1)), assign(at(result, COUNT), at(INNER, PLACE))]);
      return lua.createDoStatement([
        local(INNER, value),
        lua.createForStatement(turn, PLACE, number(1), lengthOf(INNER)),
      ]);
    },
  ],
  __TS__ArraySome: [FALSE, (result, value) => when(value, ...found(result, TRUE))],
  __TS__ArrayEvery: [
    TRUE,
    (result, value) => when(lua.createUnaryExpression(value, lua.SyntaxKind.NotOperator), ...found(result, FALSE)),
  ],
  __TS__ArrayFind: [lua.createNilLiteral(), (result, value) => when(value, ...found(result, ITEM))],
  __TS__ArrayFindIndex: [number(-1), (result, value) => when(value, ...found(result, plus(INDEX, -1)))],
};

/**
 * A module's own statements run once, and Lua allows it only 200 locals.
 * @param {ts.Node} node
 */
function isInFunction(node) {
  return ts.findAncestor(node.parent, (outer) => ts.isFunctionLike(outer)) !== undefined;
}

/** @type {(expression: Expression) => string} */
const helperOf = (expression) =>
  lua.isCallExpression(expression) && lua.isIdentifier(expression.expression) ? expression.expression.text : "";

/**
 * Whether this part of a function's body has a `return`, other than those of the functions within it.
 * @param {unknown} part
 * @returns {boolean}
 */
function returns(part) {
  if (typeof part !== "object" || part === null) return false;
  const node = /** @type {import("typescript-to-lua").Node} */ (part);
  return lua.isReturnStatement(node) || (!lua.isFunctionExpression(node) && Object.values(part).some(returns));
}

/**
 * The loop for a helper's call, if its callback is an arrow function that returns only at its end.
 * @type {(context: Context, helper: string, given: Expression[]) => Expression | undefined}
 */
function looped(context, helper, [list, callback, ...more]) {
  const loop = LOOPS[helper];
  if (!loop || more.length > 0 || !lua.isFunctionExpression(callback) || callback.dots) return undefined;
  const [, item, index, whole] = callback.params ?? [];
  const [body, last] = [callback.body.statements.slice(0, -1), callback.body.statements.at(-1)];
  if (whole || !last || !lua.isReturnStatement(last) || last.expressions.length !== 1 || returns(body))
    return undefined;
  const result = name(context.createTempName("r"));
  const turn = [
    ...(item ? [local(item, ITEM)] : []),
    ...(index ? [local(index, plus(INDEX, -1))] : []),
    ...body,
    loop[1](result, last.expressions[0]),
  ];
  const counted = helper === "__TS__ArrayFilter" || helper === "__TS__ArrayFlatMap";
  context.addPrecedingStatements([
    local(result, loop[0]),
    lua.createDoStatement([
      local(LIST, list),
      ...(counted ? [local(COUNT, number(0))] : []),
      lua.createForStatement(lua.createBlock(turn), INDEX, number(1), lengthOf(LIST)),
    ]),
  ]);
  return result;
}

/** @type {(node: ts.CallExpression, context: Context) => Expression} */
function callback(node, context) {
  const plain = context.superTransformExpression(node);
  if (!lua.isCallExpression(plain)) return plain;
  const helper = helperOf(plain);
  if (helper === "__TS__ArrayIncludes" && plain.params.length === 2) return call("___includes", ...plain.params);
  if (helper === "__TS__ArraySlice") return call("___slice", ...plain.params);
  const [arrow, ...more] = node.arguments;
  if (!LOOPS[helper] || more.length > 0 || !ts.isArrowFunction(arrow) || !isInFunction(arrow)) return plain;
  // The callback of `flatMap` may also give a single item.
  const gives = context.checker.getSignatureFromDeclaration(arrow)?.getReturnType();
  if (helper === "__TS__ArrayFlatMap" && !(gives && holdsNoGap(gives, context.checker))) return plain;
  return looped(context, helper, plain.params) ?? plain;
}

/** @type {(node: ts.ObjectLiteralExpression, context: Context) => Expression} */
function record(node, context) {
  const plain = context.superTransformExpression(node);
  if (!lua.isCallExpression(plain) || helperOf(plain) !== "__TS__ObjectAssign" || !isInFunction(node)) return plain;
  const [first, ...parts] = plain.params;
  const result = name(context.createTempName("r"));
  const steps = parts.flatMap((part) =>
    lua.isTableExpression(part) && part.fields.every(({ key }) => key)
      ? part.fields.map(({ key = part, value }) => /** @type {Statement} */ (assign(at(result, key), value)))
      : [lua.createExpressionStatement(call("___assign", result, part))],
  );
  context.addPrecedingStatements([local(result, first), ...steps]);
  return result;
}

const ABSENT = ts.TypeFlags.Undefined | ts.TypeFlags.Void | ts.TypeFlags.Null | ts.TypeFlags.Any | ts.TypeFlags.Unknown;

/** @type {(type: ts.Type) => ts.Type[]} */
const membersOf = (type) => (type.isUnion() ? type.types : [type]);
/** @type {(type: ts.Type | undefined) => boolean} */
const isThere = (type) => type !== undefined && membersOf(type).every(({ flags }) => !(flags & ABSENT));

/**
 * Whether it is an array whose items are certainly all there. A gap would shift those after it.
 * @type {(list: ts.Type, checker: ts.TypeChecker) => boolean}
 */
const holdsNoGap = (list, checker) =>
  membersOf(list).every(
    (type) => (checker.isArrayType(type) || checker.isTupleType(type)) && isThere(type.getNumberIndexType()),
  );

/** @type {(element: ts.Expression, checker: ts.TypeChecker) => boolean} */
const isGapless = (element, checker) =>
  ts.isSpreadElement(element)
    ? holdsNoGap(checker.getTypeAtLocation(element.expression), checker)
    : isThere(checker.getTypeAtLocation(element));

/** @type {(node: ts.ArrayLiteralExpression, context: Context) => Expression} */
function array(node, context) {
  const { elements } = node;
  const fits =
    elements.some(ts.isSpreadElement) &&
    isInFunction(node) &&
    elements.every((element) => isGapless(element, context.checker));
  if (!fits) return context.superTransformExpression(node);
  const result = name(context.createTempName("r"));
  elements.forEach((element, place) => {
    const isSpread = ts.isSpreadElement(element);
    const value = context.transformExpression(isSpread ? element.expression : element);
    const first = isSpread
      ? call("___copy", value)
      : lua.createTableExpression([lua.createTableFieldExpression(value)]);
    const later = isSpread
      ? lua.createExpressionStatement(call("___join", result, value))
      : assign(at(result, plus(lengthOf(result), 1)), value);
    context.addPrecedingStatements(place === 0 ? local(result, first) : later);
  });
  return result;
}

/**
 * Counts through an array that cannot grow meanwhile: a readonly one, or one that was just made.
 * @type {(node: ts.ForOfStatement, context: Context) => Statement[]}
 */
function forOf(node, context) {
  const plain = context.superTransformStatements(node);
  const type = context.checker.getTypeAtLocation(node.expression);
  const isFixed =
    type.getProperty("push") === undefined || ts.isArrayLiteralExpression(node.expression) || isFresh(node.expression);
  return plain.map((loop) => {
    if (!isFixed || !holdsNoGap(type, context.checker) || !lua.isForInStatement(loop)) return loop;
    const [iterator] = loop.expressions;
    if (!lua.isCallExpression(iterator) || helperOf(iterator) !== "ipairs") return loop;
    const turn = lua.createBlock([local(loop.names[1], ITEM), ...loop.body.statements]);
    return lua.createDoStatement([
      local(LIST, iterator.params[0]),
      lua.createForStatement(turn, INDEX, number(1), lengthOf(LIST)),
    ]);
  });
}

/** @type {(node: ts.Expression) => boolean} */
const isFresh = (node) =>
  ts.isCallExpression(node) && /(\.filter|\.map|\.slice|keysOf)$/.test(node.expression.getText());

/** @type {import("typescript-to-lua").Plugin} */
module.exports = {
  visitors: {
    [ts.SyntaxKind.CallExpression]: callback,
    [ts.SyntaxKind.ForOfStatement]: forOf,
    [ts.SyntaxKind.ObjectLiteralExpression]: record,
    [ts.SyntaxKind.ArrayLiteralExpression]: array,
  },
  beforeEmit(_program, _options, _host, files) {
    for (const file of files) file.code = HELPERS + file.code;
  },
};
