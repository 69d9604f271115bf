// Taking a campaign back to one of its marks, and owning up to the corrections that go with it.
import { formOf, pickField, pickIn } from "../../engine/forms";
import { correction, stay, type Correction, type Kinds, type State } from "../../engine/game";
import type { GmRecords, Mark, Notice } from "../../engine/gm-records";
import { notice } from "../../engine/log";
import { momentOf } from "../../engine/save/snapshots";
import type { Session } from "../../engine/session";
import { clipped, counted } from "../../lib/text";

const CORRECTIONS_NAMED = 6;

/** The same correction, remembered for as long as going back could undo it. */
export function remembered<K extends Kinds>(state: State<K>, fix: Correction<K["frame"]>): Correction<K["frame"]> {
  const take: typeof fix.take = (answer) => {
    const [logged, { marks, markCount, corrected = [] }] = [state.recent.length, state.office];
    const outcome = fix.take(answer);
    if (!outcome.ok || marks.length === 0) return outcome;
    const { text } = state.recent[logged] as unknown as Notice;
    const inReach = corrected.filter(({ since }) => since >= marks[0].id);
    state.office = { ...state.office, corrected: [...inReach, { since: markCount, text }] };
    return outcome;
  };
  return { ...fix, take };
}

/** What is lost besides the play, as sentences that follow another. */
function alsoUndone({ corrected = [], dues, guests }: GmRecords, { id }: Mark): string {
  const texts = corrected.filter(({ since }) => since >= id).map(({ text }) => `"${clipped(text, 100)}"`);
  const named = [...texts.slice(0, CORRECTIONS_NAMED), ...(texts.length > CORRECTIONS_NAMED ? ["and more."] : [])];
  const corrections =
    texts.length === 0 ? "" : ` That undoes ${counted(texts.length, "correction")} too: ${named.join(" ")}`;
  return `${corrections}${dues.length > 0 ? " Due dates are lifted." : ""}${guests.length > 0 ? " Guests must be invited again." : ""}`;
}

/** The dice are not put back, so going back shows nobody what they will roll. The log keeps what was undone. */
export function backCorrection<K extends Kinds>(session: Session<K>): Correction<K["frame"]> {
  const { state } = session;
  const { marks, corrected = [] } = state.office;
  const options = marks.map((mark) => ({
    id: `${mark.id}`,
    label: mark.label,
    warning: `All play since ${mark.label} is taken back.${alsoUndone(state.office, mark)}`,
  }));
  return correction(
    "game",
    "back",
    "Take the campaign back",
    formOf([pickField("mark", "To", options.reverse())]),
    (answer) => {
      const mark = marks.filter(({ id }) => `${id}` === pickIn(answer, "mark"))[0];
      const moment = momentOf(
        session.snapshots.find(({ id }) => id === mark.id),
        session.packer,
      );
      if (!moment.ok) return moment;
      notice(state, `The campaign goes back to ${mark.label}.${alsoUndone(state.office, mark)}`, mark.key);
      state.world = moment.value.world;
      state.stack = moment.value.stack;
      state.office = {
        ...state.office,
        marks: marks.filter(({ id }) => id <= mark.id),
        corrected: corrected.filter(({ since }) => since < mark.id),
        dues: [],
        guests: [],
        minds: [],
      };
      return stay();
    },
  );
}
