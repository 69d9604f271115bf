// Leaves out of a Lua bundle whatever its entry never uses.
// typescript-to-lua by itself bundles every file whole, even one that only a type is imported from.
import type * as TypeScript from "typescript";
import type * as Tstl from "typescript-to-lua";

type Compiler = typeof TypeScript;

/** A class, function or variable runs nothing that matters until it is used. Any other statement may. */
function isDeclaration(ts: Compiler, node: TypeScript.Node): boolean {
  return ts.isFunctionDeclaration(node) || ts.isVariableStatement(node) || ts.isClassDeclaration(node);
}

/** The files, top-level statements and imported names that running `entry` can reach. */
export function usedBy(ts: Compiler, program: TypeScript.Program, entry: TypeScript.SourceFile): Set<TypeScript.Node> {
  const checker = program.getTypeChecker();
  const used = new Set<TypeScript.Node>();

  const useFile = (file: TypeScript.SourceFile): void => {
    if (used.has(file)) return;
    used.add(file);
    for (const statement of file.statements) {
      if (ts.isImportDeclaration(statement)) {
        if (!statement.importClause) useSymbol(checker.getSymbolAtLocation(statement.moduleSpecifier));
      } else if (!isDeclaration(ts, statement)) use(statement);
    }
  };

  const use = (statement: TypeScript.Node): void => {
    if (used.has(statement)) return;
    used.add(statement);
    walk(statement);
  };

  const useSymbol = (symbol: TypeScript.Symbol | undefined): void => {
    // A member of an interface or an object comes with whatever holds it.
    if (!symbol || symbol.flags & (ts.SymbolFlags.Property | ts.SymbolFlags.Method)) return;
    for (const declaration of symbol.declarations ?? []) {
      const file = declaration.getSourceFile();
      if (file.isDeclarationFile) return;
      useFile(file);
      // A module that is used as a whole keeps all of its parts.
      if (declaration === file) file.statements.forEach(use);
      else if (symbol.flags & ts.SymbolFlags.Alias) used.add(declaration);
      else use(ts.findAncestor(declaration, ({ parent }) => parent === file) ?? declaration);
    }
    if (symbol.flags & ts.SymbolFlags.Alias) useSymbol(checker.getImmediateAliasedSymbol(symbol));
  };

  const walk = (node: TypeScript.Node): void => {
    const onlyTypes = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    if (onlyTypes || ts.isImportDeclaration(node) || ts.isTypeOnlyImportOrExportDeclaration(node)) return;
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isShorthandPropertyAssignment(node)) useSymbol(checker.getShorthandAssignmentValueSymbol(node));
    else if (ts.isIdentifier(node)) useSymbol(checker.getSymbolAtLocation(node));
    else ts.forEachChild(node, walk);
  };

  useFile(entry);
  entry.statements.forEach(use);
  return used;
}

/** A plugin that translates only those statements and imported names. */
export function translatingOnly(ts: Compiler, used: Set<TypeScript.Node>): Tstl.Plugin {
  const declaration = (node: TypeScript.Statement, context: Tstl.TransformationContext): Tstl.Statement[] =>
    ts.isSourceFile(node.parent) && !used.has(node) ? [] : context.superTransformStatements(node);

  const imports: Tstl.FunctionVisitor<TypeScript.ImportDeclaration> = (node, context) => {
    const clause = node.importClause;
    const bindings = clause?.namedBindings;
    if (!clause) return context.superTransformStatements(node);
    if (!bindings || !ts.isNamedImports(bindings))
      return used.has(bindings ?? clause) ? context.superTransformStatements(node) : [];
    const names = bindings.elements.filter((name) => used.has(name));
    if (names.length === 0) return [];
    const { factory } = ts;
    const fewer = factory.updateImportClause(clause, undefined, clause.name, factory.createNamedImports(names));
    const shorter = factory.updateImportDeclaration(node, undefined, fewer, node.moduleSpecifier, undefined);
    return context.superTransformStatements(Object.assign(shorter, { parent: node.parent }));
  };

  return {
    visitors: {
      [ts.SyntaxKind.FunctionDeclaration]: declaration,
      [ts.SyntaxKind.VariableStatement]: declaration,
      [ts.SyntaxKind.ClassDeclaration]: declaration,
      [ts.SyntaxKind.ImportDeclaration]: imports,
    },
  };
}
