// A token's own script. It only forwards its context menu to Global, which holds all logic and every secret.
import { PIECE_MENU } from "../tags";

export function runToken(): void {
  (globalThis as unknown as Record<string, unknown>).onLoad = (): void => {
    for (const item of ["Show", "Rename"]) {
      self.addContextMenuItem(item, (color) => {
        Global.call(PIECE_MENU, { piece: self.memo, color, item });
      });
    }
  };
}
