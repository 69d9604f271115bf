// The pages for building and deploying.
import { type Answer, fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import { replacedAt } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Row } from "../../../shell/ui/sheet";
import { answering, button, drafting, grid, line, pickButton, picksIn, text } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { PLACE } from "../data/map";
import { stacksOf, UNIT, unitsWithIcon } from "../data/units";
import { NOTHING, proposedBuild, slotsOf } from "../rules/building";
import { proposedPostings } from "../rules/deployment";
import { idsOf } from "../rules/galaxy";
import { namesOf } from "../sentences";
import { placeRows, type SeatContext } from "./seat";
import { unitLine } from "./words";

export function buildPage({ war, side, draft, prompt }: SeatContext): Page {
  const order = prompt(`order:${side}`) as Prompt;
  const key = `${order.id}|units`;
  const slots = slotsOf(war, side, war.task?.at);
  const drafted = picksIn(draft, key);
  const units = drafted.length === slots.length ? drafted : proposedBuild(war, side, slots);
  const fields: Record<string, Answer> = {};
  const rows = slots.flatMap(({ place, icon }, at): Row[] => {
    fields[`${at + 1}`] = { pick: units[at] };
    const choices = [...unitsWithIcon(side, icon), NOTHING].map((id) =>
      button(
        id === NOTHING ? "None" : nameOf(id).replace("Rebel ", ""),
        drafting(key, replacedAt(units, at, id).join(",")),
        {
          tone: id === units[at] ? "chosen" : "plain",
          width: id === NOTHING ? 46 : undefined,
          tip: id === NOTHING ? undefined : unitLine(id),
        },
      ),
    );
    const where = `${PLACE[place].name} (${PLACE[place].queue})`;
    return choices.length > 2 ? [line(where, "dim"), choices] : [[text(where, "dim", 136), ...choices]];
  });
  return {
    body: [line("The number is the queue space that it goes on.", "dim"), ...rows],
    next: [button("Build these", answering(order, { fields }), { tone: "primary" })],
  };
}

function unitToSend({ draft, prompt }: SeatContext): string | undefined {
  const units = idsOf(optionsOf(fieldOf(prompt("send")?.question, "unit")));
  return units.find((id) => id === draft["deploy|unit"]) ?? units[0];
}

/** The answer that deploys the drafted unit to a place, while units are being deployed. */
export function sending(seat: SeatContext, place: string): Action | undefined {
  const [send, unit] = [seat.prompt("send"), unitToSend(seat)];
  return send && answering(send, { fields: { unit: { pick: unit }, place: { pick: place } } });
}

export function deployPage(seat: SeatContext): Page {
  const { war, side, prompt, owed } = seat;
  const question = prompt("send")?.question;
  const [chosen, loose] = [unitToSend(seat), idsOf(optionsOf(fieldOf(question, "unit")))];
  const units = stacksOf(war.fronts[side].queue[0])
    .filter(({ unit }) => loose.includes(unit))
    .map(({ unit, count }) =>
      button(counted(count, UNIT[unit].name), drafting("deploy|unit", unit), {
        tone: unit === chosen ? "chosen" : "plain",
        tip: unitLine(unit),
      }),
    );
  const places = placeRows(war, idsOf(optionsOf(fieldOf(question, "place"))), (id) => sending(seat, id) as Action);
  const postings = proposedPostings(war, side, war.task?.sent ?? []).map(
    (posting) => `${namesOf(posting.units)} to ${nameOf(posting.place)}`,
  );
  const proposed = war.phase === "set-up" && side === "empire" ? "an even spread" : postings.join("; ");
  return {
    body: [
      pickButton(owed, "station"),
      ...(question
        ? [...grid(units, 2), line("Choose a unit, then click a place here or on the map.", "dim"), ...places]
        : []),
      proposed === "" ? [] : line(`Proposed for the rest: ${proposed}.`, "good"),
    ],
    next: [...pickButton(owed, "hold", { text: "Hold back" }), ...pickButton(owed, "accept", { tone: "primary" })],
  };
}
