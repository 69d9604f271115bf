// What the table specs may ask the harness for. Lua cannot run the builder, so each is declared here and built first.

export interface SaveFixture {
  /** In the art look, with addresses that lead nowhere. */
  art?: boolean;
  mode?: string;
  /** The campaign file's content. */
  campaign?: object;
  /** Or its path in the project. */
  file?: string;
}

export interface ScriptFixture {
  entry: string;
  /** Leaves the MoonSharp plugin out. */
  unrepaired?: boolean;
  /** Compiles it like a dispatch case. */
  lean?: boolean;
}

/** For `builtSave(name)`. */
export const SAVES: Record<string, SaveFixture> = {
  default: {},
  artLook: { campaign: { options: { first: "light" } }, art: true },
  lightFirst: { campaign: { options: { first: "light" } } },
  rich: { campaign: { options: { first: "light", startingCredits: 3000 } } },
  abroad: {
    campaign: { planets: ["Yavin 4", "Хот", "Łódź", "Scarif"], options: { first: "light" } },
  },
  neighbours: {
    campaign: {
      planets: ["Yavin 4", "Hoth", "Bespin", "Scarif"],
      lanes: [
        ["Yavin 4", "Hoth"],
        ["Yavin 4", "Bespin"],
        ["Yavin 4", "Scarif"],
      ],
      options: { first: "light", startingCredits: 3000, batchBattles: true },
    },
  },
};

/** For `compiledScript(name)`. */
export const SCRIPTS: Record<string, ScriptFixture> = {
  battleTable: { entry: "spec/table/battle-tables/script.ts" },
  lean: { entry: "spec/table/lean-script.ts", lean: true },
  probe: { entry: "spec/table/standin-probe.ts" },
  faults: { entry: "spec/table/standin-faults.ts" },
  unrepaired: { entry: "spec/table/standin-faults.ts", unrepaired: true },
};
