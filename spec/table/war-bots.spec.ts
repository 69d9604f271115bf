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
import { LEFT_SHEET, RIGHT_SHEET } from "../../src/shell/ui/components/panels";
import { PROMPT_BAR, promptProps } from "../../src/shell/ui/components/prompt-bar";
import { TOP_BAR } from "../../src/shell/ui/components/top-bar";
import { drawnWords } from "./drawn-words";
import { describe, expect, it, runtime } from "./harness";

const HOUSE_RULES = [
  '"victory":"capital"',
  '"batchBattles":true,"interdiction":true,"neutralGarrisons":true,"spaceEdition":"xwing-2.0"',
  '"turnRules":"as-written","woundClock":"turns","escortRequired":false,"spaceEdition":"armada","victory":"conquest"',
  '"turnRules":"short-jump","victory":"dominion","spaceEdition":"xwing-2.5-20","groundEdition":"legion-1000"',
];
const TABS = ["orders", "orders", "forces", "staging", "dossier", "fallen", "log"];

/** All the words on one seat's screen, as the panels' own templates give them. */
function wordsFor(session: Session<Conquest>, viewer: string, tab: string): string {
  const view = session.view(viewer);
  const draft = { tab };
  const screen = {
    view,
    draft,
    seated: () => [],
    maySit: () => true,
    people: () => [],
    corrections: () => [],
    dues: [],
  };
  const { left, right, facing, prompt, banner } = PRESENTER.seat(screen);
  const words = [
    ...drawnWords(TOP_BAR.root, PRESENTER.status(screen)),
    ...drawnWords(LEFT_SHEET.root, left && LEFT_SHEET.props(left, draft, facing)),
    ...drawnWords(RIGHT_SHEET.root, right && RIGHT_SHEET.props(right, draft, facing)),
    ...drawnWords(PROMPT_BAR.root, prompt && promptProps(prompt)),
    banner?.subtitle ?? "",
  ];
  const lists = view.game.battles.flatMap(({ number }) => [
    PRESENTER.parcel(view, `${number}`)?.name ?? "",
    PRESENTER.document(view, { id: "list", battle: number, corner: 1 })?.text ?? "",
  ]);
  const { pieces, groups = [] } = PRESENTER.board(view, "plain");
  return ` ${[...words, ...lists, ...[...pieces, ...groups.flat()].map(({ description }) => description)].join(" ")} `;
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
