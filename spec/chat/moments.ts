// The moments at which the sample replies are sent. Each is reached by replies in the manual's own words.
import { firstAnswer } from "../../src/engine/forms";
import type { Kinds } from "../../src/engine/game";
import { GM, type Party } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { probeOf } from "../../scripts/fuzz/probes";
import { applyReply } from "../../src/shell/messages/reply";
import type { Mode } from "../../src/shell/mode";
import { TODAY } from "../fuzz/referee";

const BATCH = ["light: buy logistics squadron 2; move squadron 1 to hoth; move squadron 2 to tatooine; pass"];
const BATTLE = ["light: move squadron 1 to hoth"];
const REPORTED = [...BATTLE, "light: report winner light, lost wedge"];
const WON = [...REPORTED, "dark: confirm"];
const LOST = [...BATTLE, "light: report winner dark, lost wedge", "dark: confirm"];
const CANDOR = ["gm: players two players; start"];
const CLONES = ["gm: start", "red: roll for all the Jedi"];
const REBELS = ["gm: start", "rebels: endor"];
const COMMAND = [...REBELS, "rebels: assign sabotage to rieekan; finish", "empire: finish"];
const SQUADS = ["gm: start"];
const FIGHT = [...SQUADS, "red: list\n2x Stormtrooper\nRoyal Guard\nready", "blue: add rebel officer; ready"];

/** A mode, who writes next, and the replies so far. */
const MOMENTS: Record<string, [mode: string, as: Party, ...after: string[]]> = {
  turn: ["conquest", "light", "gm: start"],
  battle: ["conquest", "light", "gm: start", ...BATTLE],
  confirm: ["conquest", "dark", "gm: start", ...REPORTED],
  won: ["conquest", "light", "gm: start", ...WON],
  beaten: ["conquest", "light", "gm: start", "gm: remove endor; owner endor light", ...LOST],
  refill: ["conquest", "light", "gm: start", ...WON, "light: pass", "dark: pass"],
  gm: ["conquest", "gm", "gm: start"],
  proposal: ["conquest", "dark", "gm: start", "light: credits light 900"],
  batch: ["conquest", "light", "gm: start", ...BATCH],
  attacker: ["conquest", "light/1", "gm: start"],
  defender: ["conquest", "dark/1", "gm: start"],
  game: ["conquest", "dark/1", "gm: start", "light/1: attack jedha", "dark/1: defend lothal"],
  candor: ["candor", "rebels", ...CANDOR, "until: pass"],
  engagement: ["candor", "rebels", ...CANDOR, "until: pass", "rebels: move 2", "until: auto"],
  clones: ["clone-wars", "blue", ...CLONES, "until: end"],
  invasion: ["clone-wars", "blue", ...CLONES, "until: end", "blue: invade dathomir from dantooine by miniatures"],
  base: ["rebellion", "rebels", "gm: start"],
  assignment: ["rebellion", "rebels", ...REBELS],
  command: ["rebellion", "rebels", ...COMMAND],
  result: ["skirmish", "blue", ...FIGHT, "blue: roll", "red: defeat rebel officer; report"],
  squads: ["skirmish", "red", ...SQUADS],
  fight: ["skirmish", "red", ...FIGHT],
};

const LEAGUE = ["attacker", "defender", "game"];

function campaignFile(mode: string, name: string): object | undefined {
  if (mode === "skirmish") return { scenario: "random-terrain", options: { map: "agreed" } };
  if (LEAGUE.includes(name))
    return {
      preset: "league",
      commanders: { light: ["Ana", "Ben"], dark: [{ name: "Dee", discord: "80351110224678912" }, "Eli"] },
      options: { first: "light" },
    };
  if (mode !== "conquest") return undefined;
  return { options: { first: "light", startingCredits: 1500, batchBattles: name === "batch" } };
}

export interface Moment {
  readonly mode: Mode<Kinds>;
  readonly session: Session<Kinds>;
  readonly as: Party;
}

/** Everyone takes the first choice, until the writer is asked this. */
function playUntil({ session, as }: Moment, verb: string): void {
  const owed = () => session.awaitedDecisions().map(({ prompt }) => prompt);
  while (!owed().some((prompt) => prompt.side === as && prompt.verb === verb)) {
    const [{ id, side, question }] = owed();
    if (!session.answer(side, id, { ...firstAnswer(question), confirmed: true }).ok)
      throw new Error(`No way to ${verb}`);
  }
}

export function momentOf(name: string, more: string[] = []): Moment {
  const [id, as, ...after] = MOMENTS[name];
  const { mode } = probeOf(id);
  const session = mode.fresh();
  session.seed([1]);
  const file = campaignFile(id, name);
  const form = session.view(GM).prompts.find(({ subject, verb }) => subject === "file" || verb === "file");
  if (file && form) {
    const read = session.answer(GM, form.id, { text: JSON.stringify(file) });
    if (!read.ok) throw new Error(read.reason);
  }
  const moment = { mode, session, as };
  for (const line of [...after, ...more]) {
    const [party, ...reply] = line.split(": ");
    if (party === "until") {
      playUntil(moment, reply[0]);
      continue;
    }
    const receipt = applyReply(session, mode.messages, party, reply.join(": "), TODAY);
    if (!receipt.ok) throw new Error(`${name}, ${line}: ${receipt.reason}`);
  }
  return moment;
}
