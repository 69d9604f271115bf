// Things that Candor's players do again and again, each as the clicks that it takes.
import { loadSave } from "../../src/engine/save";
import { CANDOR } from "../../src/modes/candor/candor";
import type { World } from "../../src/modes/candor/world";
import { openTable, type Person, type Save, type Table } from "./harness";

export function heard(person: Person): string {
  return person.newMessages().join("\n");
}

/** Clicks, and confirms if asked to. */
export function insist(person: Person, control: string): void {
  person.click(control);
  if (person.dialog()?.kind === "confirm") person.answer();
}

export function copied(person: Person, control: string): string {
  person.click(control);
  const text = person.dialog()?.text ?? "";
  person.cancel();
  return text;
}

export function worldOf(table: Table): World {
  const loaded = loadSave(CANDOR, table.save().LuaScriptState ?? "");
  if (!loaded.ok) throw `${loaded.reason}`;
  return loaded.value.session.state.world;
}

export function plate(person: Person, name: string): ReturnType<Person["piece"]> {
  return person.pieces().filter((piece) => piece.name === name && piece.labels.length > 0)[0];
}

export interface Duel {
  table: Table;
  /** The host. */
  rebels: Person;
  empire: Person;
}

/** With spec/campaigns/candor/duel.json: two players with bare flagships, whose every REP die succeeds. */
export function duel(save: Save): Duel {
  const table = openTable(save, { host: { name: "Leia", color: "Blue" } });
  const empire = table.join({ name: "Tarkin", color: "Red" });
  table.host.click("Start the campaign");
  empire.click("Roll REP");
  return { table, rebels: table.host, empire };
}

/** The Empire gives this order, the Alliance none, and the battles begin. */
export function afterOrder(save: Save, order: string): Duel {
  const game = duel(save);
  game.empire.click(order);
  insist(game.empire, "End my actions");
  game.rebels.click("Roll REP");
  insist(game.rebels, "End my actions");
  return game;
}

/** Answers whatever a lone player is asked, and attacks where it can. False once nothing is. */
export function playOn(player: Person, step: number): boolean {
  const open = (text: string): ReturnType<Person["controls"]> =>
    player.controlsLike(text).filter(({ id }) => id.startsWith("command"));
  if (player.sees("The war is over")) return false;
  if (player.sees("Give a") || player.sees("Send a spaceship")) {
    player.click(open("#")[0]);
  } else if (open("Reinforce the fleet").length > 0) {
    const attacks = open("Attack");
    const [reinforce, attack] = [open("Reinforce the fleet")[0], attacks[0] ?? open("Raid")[0]];
    const orders = player.sees("turn 1 of")
      ? [attack, reinforce]
      : [reinforce, open("Consolidate 3")[0], reinforce, attack];
    // A second Move is refused, and the next step gives another order.
    player.click(orders[step % orders.length]);
  } else {
    insist(
      player,
      ["Roll REP", "End my actions", "Send the fleet", "Auto-resolve"].filter((text) => player.canClick(text))[0],
    );
  }
  return true;
}
