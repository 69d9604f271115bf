// Before a season: a commander picks games, brings a list for each, and places the forces.
import { type Answer, optionsOf, type Prompt } from "../../../../engine/prompt";
import { present } from "../../../../lib/collections";
import { listed } from "../../../../lib/text";
import { EDITIONS } from "../../../../lists/editions";
import { fieldKey } from "../../../../shell/ui/action";
import type { Page } from "../../../../shell/ui/page";
import type { Row } from "../../../../shell/ui/sheet";
import {
  answering,
  button,
  closable,
  drafting,
  grid,
  line,
  optionButtons,
  pickButton,
  tabs,
  text,
  writeButton,
} from "../../../../shell/ui/widgets";
import { gamesOf } from "../../league/forces";
import { commanderOf } from "../../rules/commanders";
import { PLAYS } from "../../setup/commanders";
import { editionFor } from "../../setup/settings";
import { ownForceCards } from "../force-cards";
import type { SeatContext } from "../seat";
import { proxyRows, teamRows } from "../team-rows";
import { awaitedLine } from "../words";
import { gameName } from "./words";

function pickers({ draft }: SeatContext, deploy: Prompt): { rows: Row[]; fields: Record<string, Answer> } {
  const fields: Record<string, Answer> = {};
  const rows = (deploy.question.kind === "form" ? deploy.question.fields : []).flatMap(
    ({ id, label, question, optional }) => {
      const options = optionsOf(question).filter(({ closed }) => closed === undefined);
      const key = fieldKey(deploy.id, id);
      // The list that was pasted last is the one that is meant.
      const chosen = (options.find((own) => own.id === draft[key]) ?? options[optional ? 0 : options.length - 1])?.id;
      fields[id] = { pick: chosen };
      const barred = optionsOf(question).flatMap((own) =>
        own.closed === undefined ? [] : [line(`${own.label}: ${own.closed}`, "dim")],
      );
      if (optional && draft[key] === undefined)
        return [
          [text(`${label}: ${chosen ?? ""}`, "dim"), button("Change", drafting(key, chosen ?? ""), { width: 90, key })],
        ];
      const cells =
        options.length === 0 ? [line("None yet.", "dim")] : grid(tabs(key, options, chosen), optional ? 3 : 2);
      return [line(label, "dim"), ...cells, ...barred];
    },
  );
  return { rows, fields };
}

export function musterPage(seat: SeatContext): Page {
  const { war, view, owner, prompt } = seat;
  const [deploy, commander] = [prompt(`deploy:${owner}`), present(commanderOf(war, owner), "the commander")];
  if (!deploy) {
    const ask = { title: "You are ready", detail: awaitedLine(view) };
    return { key: owner, ask, body: [...proxyRows(seat), ...ownForceCards(war, owner), ...teamRows(seat)] };
  }
  const { settings } = war;
  const games = PLAYS.flatMap((plays) =>
    pickButton(prompt(`plays:${owner}`), plays, {
      text: plays === "both" ? "Both" : gameName(war, plays),
      tone: plays === commander.plays ? "chosen" : "plain",
    }),
  );
  const sizes = gamesOf(commander).map((arena) => EDITIONS[editionFor(settings, arena)].label);
  const { rows, fields } = pickers(seat, deploy);
  const checking = prompt(`review:${owner}`) !== undefined;
  return {
    key: owner,
    ask: {
      title: "Pick your games, and bring a list for each",
      detail: deploy.closed ?? `This season plays ${listed(sizes)}.`,
    },
    body: [
      ...proxyRows(seat),
      line("1. What do you play?", "heading"),
      games,
      line("2. Paste a list of any faction, or borrow one", "heading"),
      checking
        ? line("Check the list on the left, then stage or discard it.", "warn")
        : writeButton(prompt(`stage:${owner}`), "Paste a list"),
      ...(deploy.closed !== undefined || seat.draft[`${deploy.id}|borrow`] === "yes"
        ? grid(optionButtons(prompt(`starters:${owner}`), { tip: "Stages this faction's starter lists" }), 2)
        : [[button("Borrow another faction's lists", drafting(`${deploy.id}|borrow`, "yes"))]]),
      line("3. Choose, and take your places", "heading"),
      ...rows,
      ...teamRows(seat),
    ],
    next: [closable("I am ready", answering(deploy, { fields }), deploy.closed, { tone: "primary" })],
  };
}
