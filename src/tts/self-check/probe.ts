// What the self-check may put on the table, and how all of it is taken away again.
import { FIXTURE, PIECE, SURFACE } from "../tags";

/** The tag of every object, and the title of the notebook tab, that a check makes. */
export const PROBE = "gc-self-check";

/** Whether the assumption holds, or a test that must come true in time. */
export type Finding = boolean | (() => boolean);
export type Check = [assumption: string, run: (probe: Probe) => Finding];

export function fixture(memo: string): GObject | undefined {
  return getObjectsWithTag(FIXTURE).find((object) => object.memo === memo);
}

export function probeTab(): { index: number; body?: string } | undefined {
  return Notes.getNotebookTabs().find(({ title }) => title === PROBE);
}

export class Probe {
  private readonly ready: Record<string, GObject | undefined> = {};
  private readonly spawned: GObject[] = [];
  private over = false;

  constructor(readonly host: Player) {}

  /** Spawns it inside the table, where nobody sees or touches it. Gives the test for its arrival. */
  spawn(memo: string, more: object): () => boolean {
    const Transform = { posX: 3, posY: SURFACE - 1, posZ: 3, scaleX: 1, scaleY: 1, scaleZ: 1 };
    const data = { Name: "BlockSquare", Transform, Locked: true, Tags: [PROBE], Memo: memo, ...more };
    const arrive = (object: GObject): void => {
      this.ready[memo] = object;
      if (this.over) object.destruct();
      // A load removes stray pieces, and so a probe that an autosave caught. A frame sooner it would be an impostor.
      else Wait.frames(() => !object.isDestroyed() && object.addTag(PIECE), 1);
    };
    this.spawned.push(spawnObjectData({ data, callback_function: (object) => arrive(object) }));
    return () => this.ready[memo] !== undefined;
  }

  get(memo = "block"): GObject {
    const object = this.ready[memo];
    if (!object) throw `the ${memo} never spawned`;
    return object;
  }

  /** Each of these is safe to repeat, and is tried even when another throws. */
  tidying(): (() => void)[] {
    this.over = true;
    const remove = (objects: GObject[]): void => {
      for (const object of objects) if (!object.isDestroyed()) object.destruct();
    };
    return [
      () => remove(this.spawned),
      () => remove(getObjectsWithTag(PROBE)),
      () => {
        const tab = probeTab();
        if (tab) Notes.removeNotebookTab(tab.index);
      },
    ];
  }
}
