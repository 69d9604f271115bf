// The Log tab, a page at a time.
import { lowered, wholeNumber } from "../../lib/text";
import type { Draft } from "./action";
import type { Page } from "./page";
import type { Cell, Row } from "./sheet";
import { button, closable, drafting, text } from "./widgets";

const LOG_HEAD: Row[] = [
  [button("Copy a recap", { kind: "recap" }), button("Copy the whole log", { kind: "history" })],
];
const LOG_PAGE = 12;

export function logPage<E>(entries: readonly E[], draft: Draft, logRow: (entry: E) => Row): Page {
  const pages = Math.ceil(entries.length / LOG_PAGE);
  const page = Math.max(0, Math.min(wholeNumber(draft.log ?? "") ?? 0, pages - 1));
  const turn = (label: string, to: number): Cell =>
    closable(
      label,
      drafting("log", `${to}`),
      to < 0 || to >= pages ? `There is no ${lowered(label)} page here.` : undefined,
      { width: 80 },
    );
  return {
    key: `${page}`,
    head: LOG_HEAD,
    body: entries.slice(page * LOG_PAGE, (page + 1) * LOG_PAGE).map((entry) => logRow(entry)),
    foot: [[text("Newest first", "dim"), turn("Newer", page - 1), turn("Older", page + 1)]],
  };
}
