// What players do again and again at the skirmish table.
import { spotOn } from "../../src/battles/missions/drawing";
import { present } from "../../src/lib/collections";
import { COLORS } from "../../src/modes/skirmish/setup/settings";
import { MAT } from "../../src/modes/skirmish/ui/places";
import type { Spot } from "../../src/shell/board/board";
import { type Pixel, pixelOf } from "../../src/shell/board/camera";
import type { Person } from "../../src/testing/standin/person";
import type { Table } from "../../src/testing/standin/table";

export interface Club {
  table: Table;
  /** Red is the host. */
  red: Person;
  blue: Person;
  all: Person[];
}

/** Clicks each control, and confirms what it is asked. */
export function click(person: Person, ...controls: string[]): void {
  for (const control of controls) {
    person.click(control);
    if (person.dialog()?.kind === "confirm") person.answer();
  }
}

/** Clicks the control that has this tooltip. */
export function clickTip(person: Person, tip: string): void {
  const control = person.controls().find(({ tooltip }) => tooltip === tip);
  if (!control) throw `No control has the tooltip "${tip}": ${person.text()}`;
  person.click(control);
}

export function write(person: Person, control: string, text: string): void {
  person.click(control);
  person.answer(text);
}

export function heard(person: Person): string {
  return person.newMessages().join("\n");
}

/** The host clicks these on the set-up panel, everyone sits, and the game starts. */
export function gather(table: Table, players: number, ...setUp: string[]): Club {
  const red = table.host;
  click(red, ...setUp);
  red.sit("Red");
  const all = [red, ...COLORS.slice(1, players).map((color) => table.join({ name: `${color} player`, color }))];
  red.click("Start ");
  return { table, red, blue: all[1], all };
}

export function enter(person: Person, squad: string): void {
  write(person, "Paste or edit", squad);
  person.click("Ready");
}

/** A place on the X-Wing mat, in millimetres. */
export function mm(x: number, y: number): Spot {
  return spotOn(MAT, { x, y });
}

/** The host brings a model, and this person puts it down. */
export function field({ red }: Club, person: Person, name: string, at: Spot, heading = 0): void {
  const Transform = { posY: 1.5, rotY: heading, scaleX: 1.57, scaleY: 0.3, scaleZ: 1.57 };
  const saved = {
    SaveName: "",
    Table: "",
    Sky: "",
    ObjectStates: [{ Name: "BlockSquare", Nickname: name, Transform }],
  };
  person.move(red.spawn(saved, { x: 53, z: 0 }), at);
}

/** The part of a player's screen that an area round the table's middle takes, or 0 unless all of it is in view. */
export function shareOfScreen(player: Person, width: number, depth: number): number {
  const { position, pitch, distance } = present(player.look().camera, "the camera");
  const shot = { x: position.x, z: position.z, pitch, distance };
  const corner = (x: number, z: number): Pixel => pixelOf(shot, { x: (x * width) / 2, z: (z * depth) / 2 });
  const [farLeft, farRight, nearLeft, nearRight] = [corner(-1, 1), corner(1, 1), corner(-1, -1), corner(1, -1)];
  // The sheet at the left ends at 492, and so does the chat.
  if (nearLeft.x < 492 || nearRight.x > 1920 || farLeft.y < 156 || nearLeft.y > 1080) return 0;
  return ((farRight.x - farLeft.x + nearRight.x - nearLeft.x) * (nearLeft.y - farLeft.y)) / (2 * 1920 * 1080);
}
