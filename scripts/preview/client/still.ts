// The script of a page that shows moments and takes no input.
import type { Moment, Report } from "../report";
import { html } from "./dom";
import { addFiles } from "./files";
import { Screen } from "./screen";
import { fromAbove } from "./space";

const screen = new Screen(document.body.appendChild(html("main")));

function show({ sight, view, files }: Moment): void {
  addFiles(files);
  screen.show(sight, view && fromAbove(view));
}

async function report(): Promise<Report> {
  await screen.finished();
  return screen.report();
}

const first = JSON.parse(document.getElementById("data")?.textContent ?? "") as Partial<Moment>;
if (first.sight) show(first as Moment);
Object.assign(globalThis, { show: (text: string) => show(JSON.parse(text) as Moment), report });
