// Rebellion's screens: each kind of decision, as it first comes up late in a game between strategists.
import { seeded } from "../../src/engine/dice";
import { SaveWriter } from "../../src/engine/save";
import { strategist } from "../../src/modes/rebellion/bots/strategist";
import { nameOf } from "../../src/modes/rebellion/data/cards";
import { newRebellion } from "../../src/modes/rebellion/rebellion";
import { hasTactics } from "../../src/modes/rebellion/rules/galaxy";
import { POOL } from "../../src/modes/rebellion/world";
import { playOnce } from "../../src/shell/bots/turns";
import type { Person } from "../../src/testing/standin/person";
import { Table } from "../../src/testing/standin/table";
import { BUILDABLE } from "../modes/rebellion";
import { walkSave } from "./looks";

const DECISIONS = [
  "finish",
  "pass",
  "target",
  "oppose",
  "move",
  "attack",
  "block",
  "retreat",
  "summary",
  "dice",
  "recruit",
  "build",
  "deploy",
];
const TABS = ["Hand", "Sides", "Search", "System", "Log", "More"];
const FIRST_ROUND = 4;

export function* rebellionScreens(): Generator<{ name: string; person: Person }> {
  const save = walkSave({ mode: "rebellion" });
  yield { name: "rebellion-set-up", person: new Table(save, { host: { name: "Mon", color: "Blue" } }).host };
  const wanted = new Set(DECISIONS);
  for (let seed = 1; seed < 10 && wanted.size > 0; seed++) {
    const session = newRebellion();
    session.seed([seed]);
    BUILDABLE.start(session);
    const dice = seeded([seed]);
    while (playOnce(session, [strategist, strategist], dice) && !session.state.world.ending) {
      const { verb, side } = session.awaitedDecisions()[0].prompt;
      const fought = session
        .view(side)
        .log.slice(0, 4)
        .some((entry) => entry.kind === "combatOver");
      const opposed = session.state.world.rolls.rebels.length > 0 && session.state.world.rolls.empire.length > 0;
      const kind = verb !== "pass" ? verb : fought ? "summary" : opposed && wanted.has("dice") ? "dice" : verb;
      if (kind === "attack" && !session.view(side).prompts.some((prompt) => prompt.verb === "aim")) continue;
      if (session.state.world.time < FIRST_ROUND || (kind === "move" && side === "rebels") || !wanted.delete(kind))
        continue;
      const table = new Table({ ...save, LuaScriptState: new SaveWriter(session).write({}) });
      const person = table.letIn({ name: "Player", color: side === "rebels" ? "Blue" : "Red" });
      // Broadcasts fade.
      table.wait(20);
      yield { name: `rebellion-${kind}`, person };
      if (kind === "dice")
        yield {
          name: "rebellion-waiting",
          person: table.letIn({ name: "Rival", color: side === "rebels" ? "Red" : "Blue" }),
        };
      if (kind === "pass" && person.sees("Activate a system with")) {
        person.click(
          session.state.world.leaders
            .filter((own) => own.side === side && own.at === POOL && hasTactics(own))
            .map(({ id }) => nameOf(id))[0],
        );
        yield { name: "rebellion-activate", person };
      }
      if (kind === "attack") {
        person.click("Change targets");
        yield { name: "rebellion-targets", person };
      }
      for (const tab of kind === "move" ? TABS : []) {
        person.click(tab);
        yield { name: `rebellion-${tab.toLowerCase()}`, person };
      }
    }
  }
}
