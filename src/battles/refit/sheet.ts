// The sheet on which a force is changed: its plan, and a catalogue to pick from.
import { optionsOf, type Prompt } from "../../engine/prompt";
import { distinctBy } from "../../lib/collections";
import { listed } from "../../lib/text";
import type { Draft } from "../../shell/ui/action";
import type { Page } from "../../shell/ui/page";
import type { Cell, Row, Sheet } from "../../shell/ui/sheet";
import {
  button,
  drafting,
  grid,
  line,
  optionButton,
  pickButton,
  promptOf,
  text,
  writeButton,
} from "../../shell/ui/widgets";
import { charactersIn, type FieldedUnit, unitLabel, unitLine } from "../fielded-list";
import { committed, type Refit, TERMS } from "./refit";

const ACCEPT = {
  stage: "Stage this list",
  refill: "Accept this refill",
  bonus: "Accept these picks",
  fill: "Accept these fillers",
  trim: "Accept this army",
  update: "Accept this list",
  edge: "Take these picks",
};
const GROUPS: Record<string, string | undefined> = {
  commander: "Commanders",
  operative: "Operatives",
  corps: "Corps",
  special: "Special forces",
  support: "Support",
  heavy: "Heavy",
};

function total(refit: Refit): Row {
  const [points, { limit }] = [committed(refit), refit];
  if (refit.subject === "spares") return line(`${points} points.`, "good");
  return points > limit
    ? line(`${points} of ${limit} points: ${points - limit} too many.`, "bad")
    : line(`${points} of ${limit} points: ${limit - points} free.`, "good");
}

function catalogue(refit: Refit, add: Prompt, chosen: string): Sheet {
  const key = `${add.id}|group`;
  const options = optionsOf(add.question);
  const shown = options.filter(({ group }) => group === chosen);
  const open = (name: string): boolean => options.some(({ group, closed }) => group === name && closed === undefined);
  const groups = distinctBy(
    options.map(({ group }) => group ?? ""),
    (group) => group,
  );
  const groupButton = (group: string): Cell =>
    button(GROUPS[group] ?? group, drafting(key, group), { tone: open(group) ? "plain" : "closed" });
  const body =
    shown.length > 0
      ? grid(
          shown.map((option) => optionButton(add, option)),
          2,
        )
      : grid(
          [...groups.filter((group) => open(group)), ...groups.filter((group) => !open(group))].map((group) =>
            groupButton(group),
          ),
          3,
        );
  const back = [
    button("Back to the list", drafting(key, "")),
    ...(shown.length > 0 ? [button("Other kinds", drafting(key, "*"))] : []),
  ];
  return {
    key: `${key}${chosen}`,
    title: refit.title,
    icon: "wrench",
    wide: true,
    head: [
      total(refit),
      groups.some((group) => open(group)) ? [] : line("Nothing more fits. Go back and drop a unit.", "warn"),
    ],
    body,
    foot: [back],
  };
}

function unitRow(refit: Refit, prompts: readonly Prompt[], unit: FieldedUnit, at: number): Row {
  const verb = (name: string): Prompt | undefined => promptOf(prompts, `${refit.id}:${name}`);
  const fields = { unit: { pick: `${at}` } };
  const fresh = !TERMS[refit.purpose].free && TERMS[refit.purpose].grows && at >= refit.base.length;
  const doubt = unit.unlisted ? " (not in the catalogue)" : "";
  const named = unit.named !== undefined;
  const isOpen = optionsOf(verb("named")?.question)[at]?.closed === undefined;
  const cost: Partial<Cell> = unit.estimated
    ? { width: 52, tone: "warn", tip: "This cost is an estimate. Click to correct it." }
    : { width: 52 };
  return [
    text(
      `${fresh ? "New: " : unit.filler ? "Filler: " : ""}${unitLine(unit)}${doubt}`,
      doubt !== "" ? "warn" : fresh ? "good" : "plain",
    ),
    ...pickButton(isOpen ? verb("named") : undefined, `${at}`, {
      text: named ? "Named" : "Unnamed",
      width: 72,
      tone: named ? "chosen" : "plain",
      tip: `Click if ${unit.name} is ${named ? "not " : ""}unique.`,
    }),
    ...writeButton(verb("cost"), unit.estimated ? "Cost?" : "Cost", cost, { fields, initial: `${unit.points}` }),
    ...(TERMS[refit.purpose].free ? [] : writeButton(verb("upgrade"), "Upgrade", { width: 68 }, { fields })),
    ...pickButton(verb("remove"), `${at}`, { text: "Drop", width: 46, tip: `Drop ${unit.name}` }),
  ];
}

/** The same in the seat's own panel, where it covers none of the map. Its main button goes to the prompt bar. */
export function refitPage(refit: Refit, prompts: readonly Prompt[], draft: Draft): Page {
  const { key, title, head, body, foot = [] } = refitSheet(refit, prompts, draft);
  const last = foot[foot.length - 1];
  const accepts = last[last.length - 1]?.text === ACCEPT[refit.purpose];
  return {
    key,
    head,
    body,
    foot: accepts ? [...foot.slice(0, -1), last.slice(0, -1)] : foot,
    ask: { title, detail: "Take what the mod proposes, or change it on the right." },
    next: accepts ? last.slice(-1) : [],
    advised: true,
  };
}

export function refitSheet(refit: Refit, prompts: readonly Prompt[], draft: Draft): Sheet {
  const { id, plan, purpose } = refit;
  const [main, add] = [promptOf(prompts, id), promptOf(prompts, `${id}:add`)];
  const group = add ? (draft[`${add.id}|group`] ?? "") : "";
  if (add && group !== "") return catalogue(refit, add, group);

  const names = charactersIn(plan.units).map(({ name }) => name);
  const fault = optionsOf(main?.question)[0]?.closed;
  return {
    key: `${id} ${refit.subject}`,
    title: refit.title,
    icon: "wrench",
    wide: true,
    head: [purpose === "stage" && plan.title !== "" ? [text(plan.title, "light"), ...total(refit)] : total(refit)],
    body: [
      ...refit.notes.map((note) => line(note, TERMS[purpose].free ? "warn" : "dim")),
      purpose === "stage" ? line(names.length === 0 ? "No card is named." : `Named: ${listed(names)}.`, "dim") : [],
      ...plan.units.map((unit, at) => unitRow(refit, prompts, unit, at)),
      ...refit.reserved.map((unit) => line(`On the way: ${unitLabel(unit)}`, "dim")),
    ],
    foot: [
      fault === undefined ? [] : line(fault, "bad"),
      [
        ...(add ? [button("Pick a unit", drafting(`${add.id}|group`, "*"))] : []),
        ...writeButton(promptOf(prompts, `${id}:type`), "Type units"),
        ...writeButton(promptOf(prompts, `${id}:paste`), "Paste the new list"),
        ...pickButton(main, "restart", { tip: "Back to what the mod proposed" }),
        ...pickButton(main, "cancel"),
      ],
      [
        ...pickButton(main, "reset"),
        ...pickButton(promptOf(prompts, `${id}:keep`), "keep"),
        ...pickButton(main, "accept", { text: ACCEPT[purpose], tone: "primary" }),
      ],
    ],
  };
}
