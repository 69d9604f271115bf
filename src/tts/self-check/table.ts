// What src/tts assumes of the TTS API. The checks run in order, and change only their own probes.
import { hasFunction } from "../case/battle-tables/foreign";
import { playerWith } from "../seats";
import { ALL_COLORS, CANVAS, CASE_TEMPLATE, TOKEN_TEMPLATE, VAULTS, ZONE } from "../tags";
import { AWKWARD } from "./language";
import { fixture, PROBE, probeTab, type Check } from "./probe";

type Point = Record<"x" | "y" | "z", number>;

const RED = { r: 1, g: 0, b: 0 };
const STATE = `["${"é".repeat(20000)}"]`;

function near(a: number, b: number): boolean {
  return Math.abs(a - b) < 0.05;
}

/** The test for a callback having come, and no sooner than it was asked for. */
function calledBack(ask: (callback: () => void) => void): () => boolean {
  let called = false;
  ask(() => (called = true));
  const early = called;
  return () => called && !early;
}

export const TABLE_CHECKS: Check[] = [
  ["Wait: frames", () => calledBack((then) => Wait.frames(then, 2))],
  ["Wait: time", () => calledBack((then) => Wait.time(then, 0.1))],
  [
    "Wait: a condition",
    () => {
      let polls = 0;
      return calledBack((then) => Wait.condition(then, () => ++polls > 2, 5));
    },
  ],
  [
    "Wait: a condition's timeout",
    () =>
      calledBack((then) =>
        Wait.condition(
          () => undefined,
          () => false,
          0.1,
          then,
        ),
      ),
  ],
  [
    "Players: known by Steam id",
    ({ host }) => typeof host.steam_id === "string" && playerWith(host.steam_id)?.host === true,
  ],
  [
    "Players: seats and actions",
    () => {
      const { Select, PickUp } = Player.Action as Record<"Select" | "PickUp", number>;
      return Player.getAvailableColors().length > 1 && Select !== PickUp;
    },
  ],
  [
    "Save: fixtures and zones keep tag and memo",
    () =>
      [CANVAS, TOKEN_TEMPLATE, CASE_TEMPLATE].every((memo) => fixture(memo)?.interactable === false) &&
      getObjects().some(({ memo }) => ((memo as string | undefined) ?? "").startsWith(ZONE)),
  ],
  ["Objects: a spawn calls back", (probe) => probe.spawn("block", {})],
  [
    "Objects: memo, tag and handle",
    (probe) => {
      const block = probe.get();
      const spawned = block.memo === "block" && block.hasTag(PROBE);
      block.memo = AWKWARD;
      const { Name, Memo } = block.getData() as unknown as Record<string, string>;
      return spawned && Name === "BlockSquare" && Memo === AWKWARD && getObjectsWithTag(PROBE).includes(block);
    },
  ],
  [
    "Objects: name, description and tint",
    (probe) => {
      const block = probe.get();
      block.setName("é");
      block.setDescription("a\nb");
      block.setColorTint(RED);
      return block.getName() === "é" && block.getDescription() === "a\nb" && near((block.getColorTint() as Tint).g, 0);
    },
  ],
  [
    "Objects: a block's scale is its size",
    (probe) => {
      probe.get().setScale({ x: 3, y: 0.5, z: 2 });
      return () => {
        const { x, z } = (probe.get().getBounds() as unknown as { size: Point }).size;
        return near(x, 3) && near(z, 2);
      };
    },
  ],
  [
    "Objects: a locked one moves smoothly",
    (probe) => {
      const block = probe.get();
      block.setPositionSmooth({ x: 3.3, y: (block.getPosition() as Point).y, z: 3 }, false, true);
      return () => near((block.getPosition() as Point).x, 3.3) && block.getLock();
    },
  ],
  [
    "Objects: labels",
    (probe) => {
      const block = probe.get();
      const buttons = (): { label?: string }[] => (block.getButtons() as { label?: string }[] | undefined) ?? [];
      block.createButton({ click_function: PROBE, label: "é", width: 0, height: 0 });
      const drawn = buttons()[0]?.label === "é";
      block.clearButtons();
      return drawn && buttons().length === 0;
    },
  ],
  [
    "Objects: hiding and highlights are accepted",
    (probe) => {
      const block = probe.get();
      const others = ALL_COLORS.filter((color) => color !== "Black") as ColorLiteral[];
      return block.setInvisibleTo(others) && block.highlightOn(RED) && block.highlightOff();
    },
  ],
  [
    "Objects: vector lines",
    (probe) => {
      const points = [0, 0.2].map((x) => ({ x, y: 0, z: 0 }));
      probe.get().setVectorLines([{ points, color: RED, thickness: 0.1 }]);
      return () => (probe.get().getVectorLines() as unknown as object[]).length === 1;
    },
  ],
  [
    "Decoration: a marble is one unit across",
    (probe) => {
      const arrived = probe.spawn("marble", { Name: "Chinese_Checkers_Piece" });
      return () => arrived() && near((probe.get("marble").getBounds() as unknown as { size: Point }).size.x, 1);
    },
  ],
  [
    "Decoration: a model can be copied with its attachments",
    (probe) => {
      const Transform = { posX: 0, posY: 0, posZ: 0, scaleX: 0.5, scaleY: 0.5, scaleZ: 0.5 };
      const arrived = probe.spawn("craft", { ChildObjects: [{ Name: "BlockSquare", Transform }] });
      return () =>
        arrived() && ((probe.get("craft").getData() as { ChildObjects?: object[] }).ChildObjects ?? []).length === 1;
    },
  ],
  [
    "Scripts: a copy runs, and keeps a long state",
    (probe) => {
      const LuaScript = fixture(CASE_TEMPLATE)?.getLuaScript();
      const arrived = probe.spawn("case", { LuaScript, LuaScriptState: STATE });
      return () => arrived() && (probe.get("case").call("onSave") as unknown) === STATE;
    },
  ],
  [
    "Scripts: an object's script state can be set and read",
    (probe) => {
      const arrived = probe.spawn("vault", {
        LuaScript: fixture(VAULTS.loaded)?.getLuaScript(),
        LuaScriptState: "old",
      });
      return () => {
        if (!arrived()) return false;
        const vault = probe.get("vault");
        if (vault.script_state === "old") vault.script_state = STATE;
        return (vault.getData() as { LuaScriptState?: string }).LuaScriptState === STATE;
      };
    },
  ],
  [
    "Scripts: Global.call passes a table",
    () => {
      const handlers = globalThis as unknown as Record<string, unknown>;
      handlers.gcCheckEcho = ({ text }: Record<string, string>): string => text;
      const echo = Global.call("gcCheckEcho", { text: AWKWARD }) as unknown;
      handlers.gcCheckEcho = undefined;
      return echo === AWKWARD;
    },
  ],
  [
    "Scripts: another script's functions can be told from missing ones",
    (probe) => hasFunction(probe.get("case"), "onSave") && !hasFunction(probe.get("case"), "gcMissing"),
  ],
  ["XML: the panels have loaded", () => () => !UI.loading],
  [
    "XML: a layout loads",
    (probe) => {
      const ui = probe.get().UI;
      ui.setXml('<Button id="probe" active="false" text="old"/>');
      return () => !ui.loading && ui.getAttribute("probe", "text") === "old";
    },
  ],
  [
    "XML: attributes keep text, colour and numbers",
    (probe) => {
      const ui = probe.get().UI;
      ui.setAttributes("probe", { text: AWKWARD, textColor: "#FF0000", width: 40 });
      const read = (name: string): string => `${ui.getAttribute("probe", name) as string}`;
      return () => read("text") === AWKWARD && read("textColor") === "#FF0000" && read("width") === "40";
    },
  ],
  [
    "Zones: a hidden zone holds what is in it",
    (probe) => {
      const arrived = probe.spawn("zone", { Name: "FogOfWarTrigger", FogColor: "White" });
      return () => arrived() && (probe.get("zone").getObjects() as unknown as GObject[]).includes(probe.get());
    },
  ],
  [
    "Zones: the owner changes",
    (probe) => {
      probe.get("zone").setValue("Pink");
      return () => (probe.get("zone").getValue() as unknown) === "Pink";
    },
  ],
  [
    "Notebook: a tab is added, found and edited",
    () => {
      Notes.addNotebookTab({ title: PROBE, body: "", color: "Grey" });
      const tab = probeTab();
      if (tab) Notes.editNotebookTab({ index: tab.index, body: AWKWARD });
      return probeTab()?.body === AWKWARD;
    },
  ],
  [
    "Tidying: every probe is removed",
    (probe) => {
      for (const tidy of probe.tidying()) tidy();
      return () => getObjectsWithTag(PROBE).length === 0 && !probeTab();
    },
  ],
];
