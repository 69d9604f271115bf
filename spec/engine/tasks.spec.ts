import { MODES } from "../../scripts/build/modes";
import { seeded } from "../../src/engine/dice";
import { GM } from "../../src/engine/prompt";
import { correctionPrompts, submit } from "../../src/shell/gm/corrections";
import { byTask } from "../../src/shell/gm/tasks";
import { Trial } from "../candor/kit";
import { campaign } from "../clone-wars/kit";
import { probeOf } from "../../scripts/fuzz/probes";

it.each([...MODES.keys()])("every correction of %s stands under one task", (mode) => {
  const session = probeOf(mode).start(seeded([1]));
  const fixes = correctionPrompts(session, GM, 20000).map(({ id }) => id);
  const grouped = byTask(correctionPrompts(session, GM, 20000)).flatMap(({ corrections }) => corrections);
  expect(fixes).toContain("fix:back");
  expect(grouped.map(({ id }) => id).sort()).toEqual(fixes.sort());
});

it.each([
  ["Candor", () => new Trial().session],
  ["the Clone Wars", () => campaign().session],
])("the game master can end %s early, and it is scored as it stands", (_name, start) => {
  const session = start() as Trial["session"];
  const answer = { fields: { when: { pick: "now" } } };
  expect(submit(session, GM, "fix:end", answer, 20000)).toMatchObject({ confirm: true });
  expect(submit(session, GM, "fix:end", { ...answer, confirmed: true }, 20000).ok).toBe(true);
  expect(session.view(GM).ending).toBeDefined();
});
