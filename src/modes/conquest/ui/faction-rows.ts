// Set-up: the era as one choice, and behind it each side's factions and the heroes.
import { listed } from "../../../lib/text";
import { FACTION_NAMES } from "../../../lists/editions";
import { ALL_FACTIONS } from "../../../lists/factions";
import { fitted } from "../../../shell/setup/setup-sheet";
import type { Screen } from "../../../shell/ui/screen";
import type { Row } from "../../../shell/ui/sheet";
import { button, line, promptOf, text, writeButton } from "../../../shell/ui/widgets";
import { eraOf, ERAS, factionNames, factionNotes, type Factions } from "../setup/factions";
import { SIDE_NAMES, SIDES } from "../setup/settings";
import type { Conquest } from "../view";

type Host = Screen<Conquest>;

function pairing(factions: Factions): string {
  if (SIDES.every((side) => factions[side].length === ALL_FACTIONS.length)) return "Either side may field any faction.";
  return SIDES.map((side) => `${SIDE_NAMES[side]}: ${factionNames(factions[side], "or")}.`).join(" ");
}

export function eraRows({ view }: Host): Row[] {
  const { settings } = view.game;
  const chosen = eraOf(settings.factions);
  const buttons = ERAS.map((era) =>
    button(
      era.label,
      { kind: "answer", prompt: "design:era", answer: { pick: era.id } },
      { tone: era === chosen ? "chosen" : "plain", tip: pairing(era.factions) },
    ),
  );
  return [
    ...fitted(buttons),
    line(pairing(settings.factions), "dim"),
    ...factionNotes(settings).map((note) => line(note, "warn")),
  ];
}

export function factionRows(host: Host): Row[] {
  const { view } = host;
  const { factions, heroes } = view.game.settings;
  const toggles = ALL_FACTIONS.map((faction): Row => [
    text(faction === "scum" ? "Scum and mercenaries" : FACTION_NAMES[faction]),
    ...SIDES.map((side) => {
      const fields = { side: { pick: side }, faction: { pick: faction } };
      const fielded = factions[side].includes(faction);
      return button(
        `${SIDE_NAMES[side]}: ${fielded ? "yes" : "no"}`,
        { kind: "answer", prompt: "design:field", answer: { fields } },
        { width: 100, tone: fielded ? "chosen" : "plain", tip: `${FACTION_NAMES[faction]} for ${SIDE_NAMES[side]}` },
      );
    }),
  ]);
  const naming = writeButton(
    promptOf(view.prompts, "design:heroes"),
    "More heroes...",
    { width: 120 },
    { initial: heroes.join(", ") },
  );
  return [
    line("Pick an era", "heading"),
    ...eraRows(host),
    line("Or give any faction to either side", "heading"),
    ...toggles,
    line("Heroes, who are wounded instead of killed", "heading"),
    [text(`${listed(heroes)}.`, "dim"), ...naming],
  ];
}
