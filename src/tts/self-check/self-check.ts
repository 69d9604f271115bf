// Tries what the mod assumes of TTS, for the host to paste into a bug report. It never sees the campaign, so its
// report can hold no secret. docs/self-check.md lists the checks.
import { clipped, harmless } from "../../lib/text";
import { note, tell, warn } from "../chat";
import { playerWith } from "../seats";
import { LANGUAGE_CHECKS } from "./language";
import { Probe, type Finding } from "./probe";
import { TABLE_CHECKS } from "./table";

const CHECKS = [...LANGUAGE_CHECKS, ...TABLE_CHECKS];
/** How long one check may take. It is counted in frames, since the clocks are on trial too. */
const PATIENCE_FRAMES = 600;
/** Ends a run whose frames never come. */
const WATCHDOG_SECONDS = 300;

const BY_EYE = [
  "Labels are upright, inside their pieces and not mirrored",
  "Lanes show and touch their planets' rings, and planets cover no token",
  "The whole map lies between the panels, and Shift+1 brings that view back",
  "Decoration: plates and tags face you, with their words inside them",
  "Decoration: planets are round, and their halos or continents lie on them",
  "Decoration: a force is lifted as one piece, and comes to rest on the table",
  "Decoration: an arc follows a force while you hold it, and the title stands upright on the far rim",
  "Decoration: the table's lines and glows do not flicker, and the game stays smooth",
  "Decoration: a rival's move leaves an arrow and a ping, and a battle has a close-up",
  "If any of the decoration is wrong: !decor switches it off, and leaves the map readable",
  "Panel text is not cut off, and a button's text is readable after a click",
  "The panels fit your screen, can be dragged, and a long one scrolls",
  "A battle's screen takes the place of the top bar, and Map and orders brings that back",
  "A second player sees neither your panel nor your staged lists",
  "A lifted token lights its targets, and cannot be deleted or copied",
  "Right-click on a token offers Show and Rename, and both work",
  "A long list pastes whole, and this report copies whole",
  "After a save and load, and after a rewind, the same thing is asked",
  "An archive (!archive), saved as an object and spawned at a fresh table, brings the campaign",
  "With the art pack, after Upload All: a second player sees every picture",
];

/** The fault's text, if it throws. */
function faultOf(attempt: () => void): string | undefined {
  let text: string | undefined;
  try {
    attempt();
  } catch (fault) {
    text = clipped(harmless(`${fault as string}`), 160);
  }
  return text;
}

class Run {
  over = false;
  /** One for each finished check: why it failed, or "". */
  private readonly faults: string[] = [];
  private readonly probe: Probe;
  private readonly steam: string | undefined;
  private test: Finding | undefined;
  private frames = 0;

  constructor(host: Player) {
    this.probe = new Probe(host);
    this.steam = host.steam_id;
  }

  start(): void {
    faultOf(() => Wait.time(() => this.finish(), WATCHDOG_SECONDS));
    this.tick();
  }

  private settle(fault: string): void {
    this.faults.push(fault);
    this.test = undefined;
    this.frames = 0;
  }

  private advance(): void {
    // Some faults of MoonSharp pass through any catch. They leave this false, for the next frame to find.
    if (this.test === undefined) {
      this.test = false;
      this.test = CHECKS[this.faults.length][1](this.probe);
    }
    const { test } = this;
    this.test = false;
    if (test === true || (typeof test === "function" && test())) this.settle("");
    else if (typeof test !== "function") this.settle("not so");
    else if (++this.frames > PATIENCE_FRAMES) this.settle("not so after waiting");
    else this.test = test;
  }

  /** One check a frame, so that the game does not stall. */
  private tick(): void {
    if (this.over) return;
    if (this.faults.length === CHECKS.length) return this.finish();
    const stalled = faultOf(() => Wait.frames(() => this.tick(), 1));
    const fault = faultOf(() => this.advance());
    if (fault !== undefined) this.settle(`error: ${fault}`);
    if (stalled !== undefined) this.finish();
  }

  finish(): void {
    if (this.over) return;
    this.over = true;
    for (const tidy of this.probe.tidying()) faultOf(tidy);
    const passed = this.faults.filter((fault) => fault === "").length;
    const summary = `${passed} of ${CHECKS.length} checks passed`;
    const failures: string[] = [];
    const passes: string[] = [];
    CHECKS.forEach(([assumption], at) => {
      const fault = (this.faults[at] as string | undefined) ?? "never finished";
      if (fault === "") passes.push(`ok    ${assumption}`);
      else failures.push(`FAIL  ${assumption}: ${fault}`);
    });
    const { _VERSION = "none" } = globalThis as unknown as Record<string, string | undefined>;
    const report = [
      `Galactic Conquest self-check: ${summary}.`,
      `Lua: ${_VERSION}, text in ${"é".length === 1 ? "UTF-16" : "bytes"}`,
      ...failures,
      ...passes,
      "Only you can confirm these. Write yes or no after each:",
      ...BY_EYE.map((sight) => `- ${sight}:`),
    ];
    // The host may have changed seats meanwhile.
    let host = this.probe.host;
    faultOf(() => (host = playerWith(this.steam) ?? host));
    // The chat has the failures too, in case it is dialogs that fail.
    tell(host, `Self-check: ${summary}.`);
    for (const failure of failures) note(host, failure);
    host.showMemoDialog("Copy this into a bug report. It holds no secret.", report.join("\n"), () => undefined);
  }
}

let run: Run | undefined;

export function selfCheck(player: Player): void {
  if (player.host !== true) {
    warn(player, "Only the host can run the self-check.");
  } else if (run && !run.over) {
    // The way out when no timer of the game works.
    run.finish();
  } else {
    tell(player, "The self-check is running. If no report comes, type !check again to end it.");
    run = new Run(player);
    run.start();
  }
}
