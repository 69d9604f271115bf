// The game at each of its marks. A snapshot is packed once, and read only if the game goes back to it.
import { accept, refuse, type Result } from "../../lib/result";
import { checkpoint, type Kinds, type State } from "../game";
import type { Packer } from "./packer";
import { sealedAt, sealedLine } from "./sealed-lines";

export type Moment<K extends Kinds> = Pick<State<K>, "world" | "stack">;

export interface Snapshot<K extends Kinds> {
  readonly id: number;
  /** Until it is first saved. */
  moment?: Moment<K>;
  line?: string;
}

export function snapshotOf<K extends Kinds>(id: number, state: State<K>): Snapshot<K> {
  const { world, stack } = checkpoint(state);
  return { id, moment: { world, stack } };
}

export function snapshotLine<K extends Kinds>(snapshot: Snapshot<K>, packer: Packer): string {
  snapshot.line ??= sealedLine(packer.pack(snapshot.moment, 2));
  snapshot.moment = undefined;
  return snapshot.line;
}

export function momentOf<K extends Kinds>(snapshot: Snapshot<K> | undefined, packer: Packer): Result<Moment<K>> {
  try {
    const sealed = sealedAt(snapshot?.line ?? "", 0);
    const { world, stack } = snapshot?.moment ?? (packer.unpack(sealed ?? { text: "", sum: -1 }) as Moment<K>);
    return accept({ world: { ...world }, stack: stack.map((frame) => ({ ...frame })) });
  } catch {
    return refuse("The save's copy of that moment is damaged.");
  }
}
