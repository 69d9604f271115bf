import { warn } from "./chat";

export function selfCheck(player: Player): void {
  warn(player, "Only the host can run the self-check.");
}
