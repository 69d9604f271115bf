// The objects that ship in the save.
import { emptyRecord } from "../../lib/native";
import { FIXTURE, ZONE } from "../tags";

export class Fixtures {
  private readonly byMemo = emptyRecord<GObject>();

  /** Objects exist from `onLoad` on, not before. */
  constructor() {
    for (const object of getObjects()) {
      const memo = (object.memo as string | undefined) ?? "";
      if (memo.startsWith(ZONE) || object.hasTag(FIXTURE)) this.byMemo[memo] = object;
      // Not saved, so set on every load.
      if (object.hasTag(FIXTURE)) object.interactable = false;
    }
  }

  get(memo: string): GObject | undefined {
    const object = this.byMemo[memo];
    return object && !object.isDestroyed() ? object : undefined;
  }

  scriptOf(memo: string): string {
    return this.get(memo)?.getLuaScript() ?? "";
  }
}
