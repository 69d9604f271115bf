import type { Document } from "../shell/mode";

/** Writes the mod's tabs, found by title, and leaves the players' own alone. */
export function writeNotebook(pages: readonly Document[]): void {
  const tabs = Notes.getNotebookTabs();
  for (const { title, text } of pages) {
    const tab = tabs.find((other) => other.title === title);
    if (!tab) Notes.addNotebookTab({ title, body: text, color: "Grey" });
    else if (tab.body !== text) Notes.editNotebookTab({ index: tab.index, body: text });
  }
}
