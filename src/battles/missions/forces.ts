// S3.7 and S4.9: ordinary X-Wing lists as the ships of a mission.
import { sizeOf, type ShipSize } from "../../lists/catalogue/ship-size";
import type { EditionId } from "../../lists/editions";
import type { Unit } from "../../lists/list";
import { CONVOY_SIZE } from "./convoy";
import { DEFENDER } from "./layout";
import type { MissionId, Operation, Ship, ShipKind } from "./mission";

const CONTAINERS = 4;
const KINDS: Record<ShipSize, ShipKind> = { small: "fighter", medium: "fighter", large: "corvette", huge: "nebulon" };

export function isBomber({ ship }: Unit): boolean {
  return ship === "TIE Bomber" || ship === "TIE/sa Bomber";
}

/** Ships of one name are numbered, so that each can be told from the others. */
export function numbered(ships: readonly Ship[]): Ship[] {
  return ships.map((ship) => {
    const twins = ships.filter(({ name, corner }) => name === ship.name && corner === ship.corner);
    return twins.length === 1 ? ship : { ...ship, name: `${ship.name} ${twins.indexOf(ship) + 1}` };
  });
}

export function shipOf(unit: Unit, edition: EditionId, corner: number): Ship {
  return { name: unit.name, corner, kind: KINDS[sizeOf(unit, edition)], named: unit.named !== undefined };
}

/** The lists' ships, followed by what the mission gives for nothing. */
export function supplied(mission: MissionId, ships: readonly Ship[]): Pick<Operation, "ships" | "containers"> {
  const all = ships.slice();
  const transports = mission === "convoy" ? CONVOY_SIZE : mission === "engagement" ? 1 : 0;
  for (let i = 0; i < transports; i++) all.push({ name: "Transport", corner: DEFENDER, kind: "transport" });
  return { ships: numbered(all), containers: mission === "engagement" ? [CONTAINERS, CONTAINERS] : undefined };
}
