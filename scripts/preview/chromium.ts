import { chromium, type Browser } from "playwright-core";
import { findChromium } from "../install";

/** Starts the system's Chromium, headless. playwright-core brings no browser of its own. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (executablePath === undefined) throw new Error("Chromium was not found: install it, or set CHROMIUM to its path.");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
}
