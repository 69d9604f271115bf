// Markup in which every value is text unless it was made here.

export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (part === false || part === undefined) return "";
  if (typeof part === "object") return part.map(sourceOf).join("");
  if (typeof part === "number") return `${Math.round(part * 10) / 10}`;
  return part.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function markup(texts: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(texts.map((text, at) => text + sourceOf(parts[at])).join(""));
}
