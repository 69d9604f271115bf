// A battle on a seat's panel: its forces, its dice and the ships' markers.
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import { counted, wholeNumber } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Row } from "../../../shell/ui/sheet";
import { button, drafting, grid, line, optionButtons, stepper, text } from "../../../shell/ui/widgets";
import { valueLeft } from "../rules/battle/auto-resolve";
import { type Briefing, fielded, lossesText, strengthOf } from "../rules/battle/briefing";
import { briefingOf } from "../rules/battle/terms";
import { CLASSES, stackText, taken } from "../rules/battle/troops";
import { COLOUR_NAMES } from "../setup/colours";
import type { Battle } from "../world";
import { OVERVIEW } from "./places";
import { answeringWith, type SeatContext, sending } from "./seat";
import { hasMiniatures, LOOKS } from "./words";

export function promptIn({ prompts }: SeatContext, { number }: Battle, verb: string): Prompt | undefined {
  return prompts.find((prompt) => prompt.verb === verb && prompt.battle === number);
}

function cornerRows({ corners }: Briefing): Row[] {
  return corners.flatMap((corner) => [
    line(strengthOf(corner), LOOKS[corner.colour].tone),
    line(stackText(fielded(corner)), "dim"),
  ]);
}

function diceRows({ corners, wounds, faces }: Battle): Row[] {
  if (!wounds || !faces) return [];
  const losses = corners.map(({ troops }, at) => taken(troops, wounds[at].lost));
  return [
    corners.map(({ colour, troops }, at) =>
      text(`${COLOUR_NAMES[colour]} rolled ${faces[at].join(", ")}: ${valueLeft(troops, wounds[at])} left`, "heading"),
    ),
    line(
      lossesText(
        corners.map(({ colour }) => colour),
        losses,
      ),
    ),
  ];
}

/** W6.5: everyone sees the markers, and the owner turns them. */
export function shipRows(seat: SeatContext, battle: Battle, { bonuses }: Briefing): Row[] {
  const markers = battle.corners.flatMap(({ colour, ships }, at) => {
    const parts = CLASSES.flatMap((name, kind) =>
      ships[kind] > 0 ? [`${counted(ships[kind], name)} (+${bonuses[kind]}), ${battle.used[at][kind]} used`] : [],
    );
    return parts.length > 0 ? [line(`${COLOUR_NAMES[colour]}: ${parts.join("; ")}.`, "good")] : [];
  });
  const [use, fire] = [promptIn(seat, battle, "use"), promptIn(seat, battle, "fire")];
  const unused = optionsOf(fieldOf(use?.question, "ship")).filter(({ closed }) => closed === undefined);
  if (!use || !fire || unused.length === 0) return markers;
  const attack = wholeNumber(seat.draft.attack ?? "") ?? 6;
  const set = (to: number): Action => drafting("attack", `${Math.max(0, Math.min(40, to))}`);
  return [
    ...markers,
    stepper(`Your figure's attack is +${attack}`, set(attack - 1), set(attack + 1)),
    ...unused.map(({ id }) => [
      button(`Roll it with a ${id}`, answeringWith(fire, { ship: { pick: id }, attack: { amounts: [attack] } })),
      button(`Mark a ${id} used`, sending(use.id, [["ship", id]])),
    ]),
  ];
}

export function battlePage(seat: SeatContext, battle: Battle): Page {
  const { number } = battle;
  const briefing = briefingOf(seat.war.settings, battle);
  const head = [line(briefing.title, "heading")];
  // Its own screen has been put aside, to play it on the mat or to look at the map.
  if (hasMiniatures(battle)) {
    const terms = briefing.terms.map((term) => line(term, "dim"));
    const body = [...cornerRows(briefing), ...shipRows(seat, battle, briefing), ...terms];
    return { key: `mat ${number}`, head, body, next: [button("Back to the galaxy", { kind: "look", at: OVERVIEW })] };
  }
  const asked = ["ambush", "consent", "roll"].flatMap((verb) => promptIn(seat, battle, verb) ?? []);
  const lead = asked.find(({ awaited }) => awaited !== undefined);
  const [first, ...others] = optionButtons(lead);
  const lesser = asked.filter((prompt) => prompt !== lead).flatMap((prompt) => optionButtons(prompt));
  return {
    key: `battle ${number}`,
    head,
    body: [
      ...cornerRows(briefing),
      ...diceRows(battle),
      ...shipRows(seat, battle, briefing).slice(0, battle.wounds ? 0 : 2),
    ],
    foot: grid([...others, ...lesser], 2),
    ask: lead && { title: lead.title },
    next: lead ? [{ ...first, tone: first.tone === "closed" ? first.tone : "primary" }] : [],
  };
}
