// The script of a page that shows one moment and takes no input.
import type { Sight } from "../../../src/testing/standin/viewer";
import type { Camera } from "../report";
import { html } from "./dom";
import { addFiles } from "./files";
import { Screen } from "./screen";

const { sight, view, files } = JSON.parse(document.getElementById("data")?.textContent ?? "") as {
  sight: Sight;
  view?: Camera;
  files: Record<string, string>;
};
addFiles(files);
const screen = new Screen(document.body.appendChild(html("main")));
screen.camera = view;
screen.show(sight);
addEventListener("resize", () => screen.show(sight));
Object.assign(globalThis, { report: () => screen.report() });
