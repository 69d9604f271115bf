// Lua raises where JavaScript goes quietly on, so whole campaigns are played and drawn on each runtime.
import { drawn, seeded } from "../../src/engine/dice";
import { GM, HOST, PUBLIC } from "../../src/engine/prompt";
import { loadSave, SaveWriter } from "../../src/engine/save";
import type { Session } from "../../src/engine/session";
import { randomBot } from "../../src/modes/conquest/bots/random";
import { CONQUEST, newConquest } from "../../src/modes/conquest/conquest";
import { readCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { PRESENTER } from "../../src/modes/conquest/ui/presenter";
import type { Conquest } from "../../src/modes/conquest/view";
import { playOnce } from "../../src/shell/bots/turns";
import { layOut } from "../../src/tts/panels/sheet-layout";
import { describe, expect, it, runtime } from "./harness";

const HOUSE_RULES = [
  '"victory":"capital"',
  '"batchBattles":true,"interdiction":true,"neutralGarrisons":true,"spaceEdition":"xwing-2.0"',
  '"turnRules":"as-written","woundClock":"turns","escortRequired":false,"spaceEdition":"armada","victory":"conquest"',
  '"turnRules":"short-jump","victory":"dominion","spaceEdition":"xwing-2.5-20","groundEdition":"legion-1000"',
];
const TABS = ["orders", "orders", "forces", "staging", "dossier", "fallen", "log"];

/** All the words of one seat's panels, each of which must fit its pool and its height. */
function wordsFor(session: Session<Conquest>, viewer: string, tab: string): string {
  const view = session.view(viewer);
  const words: string[] = [];
  for (const panel of PRESENTER.panels) {
    const sheet = PRESENTER.sheet(panel.id, {
      view,
      draft: { tab },
      seated: () => [],
      maySit: () => true,
      people: () => [],
      corrections: () => [],
      dues: [],
    });
    const { placed, height } = sheet ? layOut(sheet, panel, {}) : { placed: [], height: 0 };
    const buttons = placed.filter(({ cell }) => cell.action !== undefined).length;
    expect([height <= panel.height, buttons <= panel.buttons, placed.length - buttons <= panel.texts]).toEqual([
      true,
      true,
      true,
    ]);
    words.push(...placed.map(({ cell }) => `${cell.text} ${cell.tip ?? ""}`));
  }
  const lists = view.game.battles.flatMap(({ number }) => [
    PRESENTER.parcel(view, `${number}`)?.name ?? "",
    PRESENTER.document(view, `list:${number}:1`)?.text ?? "",
  ]);
  return ` ${[...words, ...lists, ...PRESENTER.board(view).pieces.map(({ description }) => description)].join(" ")} `;
}

describe("random campaigns", () => {
  HOUSE_RULES.forEach((rules, seed) => {
    it(`are played, drawn, saved and loaded without a fault: ${rules}`, () => {
      const settings = readCampaign(`{"options":{"startingCredits":2500,"homeIncome":500,${rules}}}`);
      if (!settings.ok) throw `${settings.reason}`;
      let session = newConquest(settings.value);
      const dice = seeded([seed, 7]);
      session.seed([seed]);
      session.answer(HOST, "design", { pick: "muster" });
      const steps = runtime === "moonsharp" ? 200 : 500;
      for (let step = 1; step <= steps && playOnce(session, [randomBot, randomBot], dice); step++) {
        const words = wordsFor(session, drawn(dice, ["light", "dark", "light", "dark", GM, PUBLIC]), drawn(dice, TABS));
        for (const slip of ["undefined", " nil ", "NaN"]) expect(words).not.toContain(slip);
        if (step % 40 === 0) {
          const loaded = loadSave(CONQUEST, new SaveWriter(session).write({}));
          if (!loaded.ok) throw `${loaded.reason}`;
          expect(wordsFor(loaded.value.session, GM, "forces")).toBe(wordsFor(session, GM, "forces"));
          session = loaded.value.session;
        }
      }
      expect(session.state.world.battleCount).toBeGreaterThan(0);
    });
  });
});
