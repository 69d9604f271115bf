// Loading, saving, and the passing of time with its rewind points.
import { sortedBy } from "../../lib/collections";
import { emptyRecord, keysOf } from "../../lib/native";
import { lowered, wholeNumber } from "../../lib/text";
import { FRAME_RATE } from "./clock";
import { loadPiece, loadXml, savedPiece, updateZones } from "./pieces";
import { saveFaults } from "./save-check";
import { seatsOf } from "./seats";
import type { Save, SavedTab } from "./types";
import { colorOf, copied } from "./values";
import { newHolder, type Holder, type World } from "./world";

const REWIND_FRAMES = 10 * FRAME_RATE;
const REWIND_POINTS = 20;

export function checkedSave(save: unknown): Save {
  const faults = saveFaults(save);
  if (faults.length > 0) throw `Load .json error:\n- ${faults.slice(0, 20).join("\n- ")}`;
  return save as Save;
}

function clear(world: World): void {
  world.clock.stopAll();
  world.global.gone = true;
  for (const piece of world.pieces) piece.gone = true;
  for (const client of world.clients) client.pending = undefined;
  world.pieces = [];
  world.hotkeys = [];
  world.rewindBlockedUntil = 0;
}

/** Replaces everything but the people. The XML is still loading when `onLoad` runs. */
export function load(world: World, file: Save): void {
  const { ObjectStates: objects, TabStates: tabs = {}, ...rest } = copied(file);
  clear(world);
  const global = newHolder<Save>("Global", { ...rest, ObjectStates: [] });
  world.global = global;
  world.running = global;
  world.tabs = sortedBy(keysOf(tabs), (key) => wholeNumber(key) ?? 0).map((key) => ({
    title: tabs[key].title ?? "",
    body: tabs[key].body ?? "",
    color: tabs[key].color ?? "Grey",
  }));
  const seats = seatsOf(file, objects);
  for (const client of world.clients)
    if (client.color !== "Black" && !seats.includes(client.color)) client.color = "Grey";

  if ((file.XmlUI ?? "") !== "") loadXml(world, global, file.XmlUI ?? "");
  world.start(global);
  const first = world.pieces.length;
  const taken = emptyRecord<boolean>();
  for (const data of objects) loadPiece(world, data, taken);
  const loaded = world.pieces.slice(first).filter((piece) => !piece.spawning);
  const order: Holder[] = loaded;
  order.splice(world.settings.onLoadOrder === "global-first" ? 0 : loaded.length, 0, global);
  for (const holder of order) world.send(holder, "onLoad", holder.data.LuaScriptState ?? "");
  world.clock.after(1, () => updateZones(world, world.pieces));
}

/** The table as a save file. Every script's `onSave` runs. */
export function snapshot(world: World): Save {
  world.storeState(world.global);
  const save = copied(world.global.data);
  save.ObjectStates = world.pieces.filter((piece) => !piece.destroyed).map((piece) => savedPiece(world, piece));
  save.EpochTime = Math.floor(world.clock.now());

  const tabs: Record<string, SavedTab> = {};
  world.tabs.forEach((tab, id) => {
    const { r, g, b } = colorOf(tab.color);
    tabs[`${id}`] = { ...tab, visibleColor: { r, g, b }, id };
  });
  save.TabStates = tabs;

  const labels = save.ComponentTags?.labels ?? [];
  for (const { Tags: tags } of save.ObjectStates) {
    for (const tag of tags ?? []) {
      if (!labels.some((label) => label.displayed === tag)) labels.push({ displayed: tag, normalized: lowered(tag) });
    }
  }
  save.ComponentTags = { labels };
  return save;
}

export function storeRewindPoint(world: World): void {
  world.rewindPoints = [...world.rewindPoints.slice(1 - REWIND_POINTS), snapshot(world)];
}

export function passFrames(world: World, frames: number): void {
  const updated = world.scripted().filter((holder) => world.handler(holder, "onUpdate") !== undefined);
  const clock = world.clock;
  for (let passed = 0; passed < frames; passed++) {
    world.settings.beforeFrame?.();
    clock.tick();
    for (const holder of updated) world.send(holder, "onUpdate");
    if (clock.frame % REWIND_FRAMES === 0 && clock.frame >= world.rewindBlockedUntil) storeRewindPoint(world);
  }
}
