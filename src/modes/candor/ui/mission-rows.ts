// A battle on the mat: the round, who comes on in it, and the mission's rules.
import { arrivalLines, entering } from "../../../battles/missions/arrivals";
import { missionOf } from "../../../battles/missions/score";
import { listed, tallied, wholeNumber } from "../../../lib/text";
import type { Row } from "../../../shell/ui/sheet";
import { button, closable, line, picksIn, text } from "../../../shell/ui/widgets";
import { isRaid } from "../rules/battle-orders";
import { fatesIn, missionRules, operationOf } from "../rules/operation";
import { filledIn, type Form } from "./report-form";

/** The rounds are the seat's own notes. Losses ticked in its report make room for those who wait (S3.3). */
export function roundRows(form: Form): Row[] {
  const { briefing, draft, prefix } = form;
  const operation = operationOf(briefing);
  const { ships, names } = operation;
  const fates = fatesIn(briefing, filledIn(form));
  const round = wholeNumber(draft[`${prefix}round`] ?? "") ?? 0;
  const places = (key: string): number[] => picksIn(draft, prefix + key).map((at) => wholeNumber(at) ?? 0);
  const opening = (): number[] =>
    entering(
      operation,
      ships.map(() => "stayed"),
      [],
      0,
    );
  const [entered, came] = round === 0 ? [opening(), opening()] : [places("entered"), places("came")];

  const flying = entered.filter((at) => fates[at] === "stayed").map((at) => ships[at]);
  const coming = came.map((at) => ships[at]);
  const deployed = names.flatMap((name, corner) => {
    const own = coming.filter((ship) => ship.corner === corner).map((ship) => ship.name);
    return own.length === 0 ? [] : [`${name} deploys ${listed(tallied(own))}.`];
  });
  const told = round === 0 ? deployed : arrivalLines(operation, coming, flying);
  const waiting = names.map((name, corner) => {
    const count = ships.filter(
      (ship, at) => ship.corner === corner && fates[at] === "stayed" && !entered.includes(at),
    ).length;
    return `${name} ${count}`;
  });

  const last = missionOf(operation).rounds ?? 0;
  const next = entering(operation, fates, entered, round + 1);
  const values = {
    [`${prefix}round`]: `${round + 1}`,
    [`${prefix}entered`]: [...entered, ...next].join(","),
    [`${prefix}came`]: next.join(","),
  };
  return [
    [
      text(round === 0 ? "Set-up" : `Round ${round} of ${last}`, "heading"),
      button("Back to set-up", { kind: "draft", values: { [`${prefix}round`]: "0" } }, { width: 120 }),
      closable(
        "Next round",
        { kind: "draft", values },
        round < last ? undefined : "That was the last round. Report the result.",
        { width: 120 },
      ),
    ],
    ...(told.length > 0 ? told : ["Nobody comes on."]).map((words) => line(words, "good")),
    line(`Still waiting: ${waiting.join(", ")}. Tick losses in the report as they happen, to make room.`, "dim"),
    isRaid(briefing) ? line("For each lightspeed arrival, drop the yellow marker where the ship aims.", "dim") : [],
  ];
}

export function ruleRows({ briefing }: Form): Row[] {
  return missionRules(briefing).map((paragraph) => line(paragraph));
}
