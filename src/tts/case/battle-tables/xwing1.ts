// The first-edition X-Wing Unified table: its squad builder reads a list from a 3D text. It keeps no losses and no score.
import { sortedBy } from "../../../lib/collections";
import { accept, refuse, type Result } from "../../../lib/result";
import { lowered, wholeNumber } from "../../../lib/text";
import type { SpawnOrder } from "../../../shell/dispatch-case";
import type { BattleTable, Import, TableCall } from "./adapter";
import { lackOf, objectNamed, objects, spotOf } from "./foreign";
import { paired, type Model } from "./models";
import { isSecondEditionTable } from "./xwing2";

const MODULE = "Squad Builder module";
const BAG = "Upgrades Bag";

/** The 2.x table has such a module too. */
function isHere(): boolean {
  return objectNamed(MODULE) !== undefined && !isSecondEditionTable();
}

/** The players may have kept an earlier one elsewhere. */
function bagBeside(module: GObject): GObject | undefined {
  const middle = spotOf(module);
  const bags = objects().filter((object) => object.getName() === BAG && !object.loading_custom);
  return sortedBy(bags, (bag) => Math.abs(spotOf(bag).x - middle.x) + Math.abs(spotOf(bag).z - middle.z))[0];
}

function blankNotes(): GObject[] {
  return objects().filter(
    (object) => object.name === "3DText" && (object.getValue() as string).includes("Remove all of this text"),
  );
}

/** Repeats are "Name 1", "Name 2" and so on. */
function shipsAmong(fresh: readonly GObject[], keys: readonly string[]): Model[] {
  const ships = fresh
    .filter((object) => object.type === "Figurine")
    .map((object) => {
      const name = lowered(object.getName());
      const words = name.split(" ");
      const copy = keys.includes(name) ? undefined : wholeNumber(words[words.length - 1]);
      return { key: copy === undefined ? name : words.slice(0, -1).join(" "), guid: object.getGUID(), copy: copy ?? 0 };
    });
  return sortedBy(ships, ({ copy }) => copy);
}

function prepare({ units }: SpawnOrder, text: string): Result<Import> {
  const module = objectNamed(MODULE);
  if (!module) return refuse("This table has changed: the case cannot find its squad builder.");
  const lack = lackOf(module, "squad builder", ["SBM_clickBuilder"]);
  if (lack !== undefined) return refuse(lack);

  let bag: GObject | undefined;
  let note: GObject | undefined;
  let older: string[] = [];
  let sent = text;
  const open = (): undefined => void module.call("SBM_clickBuilder");
  const hasBag = (): boolean => (bag = bagBeside(module)) !== undefined;
  const initialise = (): string | undefined => {
    const fault = bag && lackOf(bag, BAG, ["startAsBuilder", "start"]);
    older = blankNotes().map((object) => object.getGUID());
    if (fault === undefined) bag?.call("startAsBuilder");
    return fault;
  };
  const hasNote = (): boolean => (note = blankNotes().find((own) => !older.includes(own.getGUID()))) !== undefined;
  const start = (): undefined => {
    note?.setValue(text);
    sent = note?.getValue() as string;
    bag?.call("start");
  };
  const steps: TableCall[] = [
    { run: open },
    { awaits: { what: `its ${BAG}`, ready: hasBag }, run: initialise },
    { awaits: { what: "its text field", ready: hasNote }, run: start },
  ];
  // The builder writes its complaint over the list, with the card that it lacks on the last line.
  const refusal = (): string | undefined => {
    const now = note && !note.isDestroyed() ? (note.getValue() as string) : sent;
    const lines = now.split("\n");
    return now === sent ? undefined : `The squad builder refused the list, and says "${lines[lines.length - 1]}".`;
  };
  const keys = units.map(({ key }) => lowered(key));
  return accept({ steps, remarks: [], refusal, models: (fresh) => paired(keys, shipsAmong(fresh, keys), true) });
}

export const XWING_1: BattleTable = {
  id: "xwing1",
  isHere,
  clears: () => "The squad builder first deletes the bags, notes and text on its tray, but no squad.",
  hint: "If pilot cards on the tray show Choose, press it on the right one.",
  prepare,
};
