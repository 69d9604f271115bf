import { chromium, type Browser } from "playwright-core";
import { findChromium } from "../install";

const SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-lcd-text"];
const NO_GL = ["--disable-gpu", "--disable-3d-apis"];

/** Starts the system's Chromium, headless. playwright-core brings no browser of its own. WebGL is slow there. */
export async function launchChromium(webgl = false): Promise<Browser> {
  const executablePath = findChromium();
  if (executablePath === undefined) throw new Error("Chromium was not found: install it, or set CHROMIUM to its path.");
  return chromium.launch({
    executablePath,
    args: [...(webgl ? SOFTWARE_GL : NO_GL), "--disable-quic"],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
}
