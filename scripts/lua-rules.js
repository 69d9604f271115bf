// ESLint rules for source that becomes Lua. Each bans code that passes on Node and fails in the game.
const ts = require("typescript");

/** @type {[selector: string, message: string][]} */
const BANNED_SYNTAX = [
  ["CallExpression[callee.name=/^parse(Int|Float)$/]", "Uncatchable on MoonSharp: use wholeNumber()."],
  ["MemberExpression[object.name='Number'][property.name=/^parse/]", "Uncatchable on MoonSharp: use wholeNumber()."],
  ["CallExpression[callee.name='Number']", "MoonSharp reads '1,5' as 15: use wholeNumber()."],
  ["ThrowStatement > :not(Literal, TemplateLiteral).argument", "MoonSharp loses thrown objects: throw text."],
  ["CallExpression[callee.property.name=/^trim(Start|End)?$/]", "Fails on long or accented text: use trimmed()."],
  ["CallExpression[callee.property.name=/^(sort|toSorted)$/]", "Unstable in Lua: use sortedBy()."],
  [
    "CallExpression[callee.property.name=/^to(Locale)?(Upper|Lower)Case$/]",
    "Follows the host's locale: use lowered().",
  ],
  ["CallExpression[callee.property.name='toFixed']", "Fractions print differently on each Lua."],
  ["CallExpression[callee.object.name='Array'][callee.property.name='isArray']", "True for {} in Lua: use a tag."],
  ["Identifier[name='Infinity']", "The largest double on MoonSharp: use a finite sentinel."],
  ["Literal[raw='null']", "null is undefined in Lua."],
  ["Literal[regex]", "Lua has no regular expressions."],
  ["AwaitExpression", "await continues at once in Lua."],
  ["ForInStatement", "Key order differs on each Lua: loop over an array."],
  ["BinaryExpression[operator=/^([&|^]|<<|>>>?)$/]", "bit32 is unreliable in the game: use arithmetic."],
  ["UnaryExpression[operator='delete']", "It brings in Error, which needs the debug library: assign undefined."],
  [
    "ObjectExpression > SpreadElement ~ Property > Identifier.value[name='undefined']",
    "In Lua this keeps the spread value: use omitted().",
  ],
  ["UnaryExpression[operator='~']", "bit32 is unreliable in the game: use arithmetic."],
  ["ArrayExpression > Identifier[name='undefined']", "A Lua array ends at its first undefined."],
  [
    "CallExpression[callee.object.name='Math'][callee.property.name=/^(max|min)$/][arguments.0.type='SpreadElement']",
    "Throws in Lua when the list is empty: give a first argument.",
  ],
];

const ARRAY_CALLBACKS = /^(map|flatMap|filter|find|findIndex|some|every|forEach|reduce)$/;
const LOOP_OR_SWITCH = /^(For|ForOf|While|DoWhile|Switch)Statement$/;

/** @typedef {import("eslint").Rule.RuleContext} Context */

/** @type {(context: Context, node: unknown) => import("typescript").Type} */
const typeOf = (context, node) => context.sourceCode.parserServices.getTypeAtLocation(node);

/** @type {(type: import("typescript").Type, flags: number) => boolean} */
const mayBe = (type, flags) => (type.isUnion() ? type.types : [type]).some((part) => (part.flags & flags) !== 0);

/** @type {Record<string, import("eslint").Rule.RuleModule>} */
const rules = {
  "no-string-order": {
    create: (context) => ({
      BinaryExpression(node) {
        if (/^[<>]=?$/.test(node.operator) && mayBe(typeOf(context, node.left), ts.TypeFlags.StringLike)) {
          context.report({ node, message: "MoonSharp orders strings by the host's culture." });
        }
      },
    }),
  },
  "no-default-from-pattern": {
    create: (context) => ({
      ":function > AssignmentPattern.params"(/** @type {import("eslint").Rule.Node} */ node) {
        const [from, to] = node.range ?? [0, 0];
        const reads = context.sourceCode.getScope(node).references.filter(({ identifier, resolved }) => {
          const [at] = identifier.range ?? [0];
          const [definition] = resolved?.defs ?? [];
          const isPart = definition?.node === node.parent && !definition.node.params.includes(definition.name);
          return at > from && at < to && isPart && resolved?.identifiers[0] !== identifier;
        });
        if (reads.length > 0)
          context.report({ node, message: "In Lua a default runs before parameters are unpacked." });
      },
    }),
  },
  "no-destructured-length": {
    create: (context) => ({
      "ObjectPattern > Property[key.name='length']"(/** @type {import("eslint").Rule.Node} */ node) {
        if (typeOf(context, node.parent).getNumberIndexType() !== undefined) {
          context.report({ node, message: "In Lua this is undefined: write items.length." });
        }
      },
    }),
  },
  "no-optional-string-length": {
    create: (context) => ({
      MemberExpression(node) {
        const length = node.optional && node.property.type === "Identifier" && node.property.name === "length";
        if (length && mayBe(typeOf(context, node.object), ts.TypeFlags.StringLike)) {
          context.report({ node, message: 'In Lua text?.length is always undefined: write (text ?? "").length.' });
        }
      },
    }),
  },
  "no-break-in-try": {
    create: (context) => ({
      BreakStatement(node) {
        const exit = context.sourceCode
          .getAncestors(node)
          .findLast(({ type }) => type === "TryStatement" || LOOP_OR_SWITCH.test(type));
        if (exit?.type === "TryStatement") context.report({ node, message: "Such Lua does not load: set a flag." });
      },
    }),
  },
  "no-captured-counter": {
    create: (context) => ({
      ForStatement(node) {
        if (node.init?.type !== "VariableDeclaration") return;
        for (const counter of context.sourceCode.getDeclaredVariables(node.init)) {
          for (const use of counter.references) {
            if (use.from.variableScope !== counter.scope.variableScope) {
              context.report({ node: use.identifier, message: "In Lua all closures share the counter: copy it." });
            }
          }
        }
      },
    }),
  },
  "safe-array-callback": {
    create: (context) => ({
      CallExpression(node) {
        const { callee, arguments: args } = node;
        if (callee.type !== "MemberExpression" || callee.property.type !== "Identifier") return;
        if (!ARRAY_CALLBACKS.test(callee.property.name) || args.length === 0) return;
        if (typeOf(context, callee.object).getNumberIndexType() === undefined) return;
        if (args[0].type !== "ArrowFunctionExpression") {
          context.report({ node, message: "A named callback gets shifted arguments in Lua: write an arrow." });
        } else if (callee.property.name === "map") {
          const result = typeOf(context, args[0]).getCallSignatures()[0].getReturnType();
          if (mayBe(result, ts.TypeFlags.Undefined)) {
            context.report({ node, message: "A Lua array ends at its first undefined: filter first." });
          }
        }
      },
    }),
  },
};

/** @type {import("eslint").Linter.Config} */
module.exports = {
  plugins: { lua: { rules } },
  rules: {
    "no-continue": "error",
    "no-restricted-syntax": ["error", ...BANNED_SYNTAX.map(([selector, message]) => ({ selector, message }))],
    // 0 and "" are true in Lua.
    "@typescript-eslint/strict-boolean-expressions": [
      "error",
      { allowString: false, allowNumber: false, allowNullableObject: true, allowNullableBoolean: true },
    ],
    ...Object.fromEntries(Object.keys(rules).map((name) => [`lua/${name}`, "error"])),
  },
};
