// The manual's links lead somewhere, and every rule that is cited anywhere stands in a rulebook.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parsers } from "prettier/plugins/markdown";
import { inProject } from "../../scripts/build/paths";

interface Node {
  type: string;
  url?: string;
  value?: string;
  children?: Node[];
}

const RULE = /\b[GLCRSW]\d+\.\d+\b/g;

const read = (file: string) => readFileSync(inProject(file), "utf8");
const filesIn = (folder: string, ending: string) =>
  readdirSync(inProject(folder), { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith(ending) && !file.includes("generated"));
const textOf = (node: Node): string => node.value ?? (node.children ?? []).map(textOf).join("");
const flattened = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(flattened)];

const PAGES = ["README.md", "NOTICE.md", ...filesIn("docs", ".md")];
const nodes = new Map<string, Node[]>();
const nodesOf = (page: string, ...types: string[]) => nodes.get(page)?.filter(({ type }) => types.includes(type)) ?? [];

beforeAll(async () => {
  for (const page of PAGES) nodes.set(page, flattened(await parsers.markdown.parse(read(page), {} as never)));
});

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  return nodesOf(page, "heading").map((heading) =>
    textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page: string): { file: string; anchor?: string }[] {
  const local = nodesOf(page, "link", "image", "definition").filter(({ url = "" }) => !/^[a-z]+:/.test(url));
  return local.map(({ url = "" }) => {
    const [path, anchor] = url.split("#");
    return { file: path === "" ? page : posix.join(posix.dirname(page), path), anchor };
  });
}

/** A rule is a paragraph of a rulebook that starts with its id in bold. */
function definedRules(): string[] {
  return PAGES.filter((page) => page.startsWith("docs/rules/"))
    .flatMap((page) => nodesOf(page, "paragraph"))
    .flatMap(({ children = [] }) => (children[0].type === "strong" ? [textOf(children[0])] : []));
}

describe("the manual", () => {
  it("links only to files and headings that exist", () => {
    const broken = PAGES.flatMap((page) =>
      linksOf(page)
        .filter(({ file, anchor }) => !existsSync(inProject(file)) || (anchor && !anchorsOf(file).includes(anchor)))
        .map(({ file, anchor = "" }) => `${page}: ${file}#${anchor}`),
    );
    expect(linksOf("README.md").length).toBeGreaterThan(0);
    expect(broken).toEqual([]);
  });

  it("has no page that cannot be reached from the README", () => {
    const reached = new Set(["README.md"]);
    for (const page of reached) for (const { file } of linksOf(page)) reached.add(file);
    expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
  });

  it("is named by the source only with pages that exist", () => {
    const named = ["src", "scripts", "spec"]
      .flatMap((folder) => filesIn(folder, ".ts"))
      .flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.md\b/g) ?? []);
    expect(named.filter((page) => !PAGES.includes(page))).toEqual([]);
  });
});

describe("the rulebooks", () => {
  it("define each rule once", () => {
    const defined = definedRules();
    expect(defined).toContain("G7.4");
    expect(defined.filter((id, at) => defined.indexOf(id) < at)).toEqual([]);
  });

  it("define every rule that a page, a spec or the source cites", () => {
    const defined = new Set(definedRules());
    const files = [...PAGES, ...["src", "scripts", "spec"].flatMap((folder) => filesIn(folder, ".ts"))];
    const cited = files.flatMap((file) => (read(file).match(RULE) ?? []).map((id) => ({ file, id })));
    expect(cited.filter(({ id }) => !defined.has(id))).toEqual([]);
  });
});
