// The Orders tab: whatever the seat is asked for now.
import { sortedBy } from "../../../engine/collections";
import { optionsOf, type Prompt } from "../../../engine/prompt";
import { trimmed } from "../../../engine/text";
import { grid, line, optionButton, optionButtons } from "../../../engine/widgets";
import { valueOf } from "../battle/troops";
import { Appraisal } from "../bots/appraisal";
import { placeOf } from "../setup/book";
import type { Army } from "../setup/colours";
import type { Battle } from "../world";
import { battlePage } from "./battle-page";
import type { Page } from "../../../shell/ui/seat-panel";
import { shortlist, type Desk } from "./desk";
import { deployPage, draftPage, draftRows, entryPage } from "./setup-pages";
import { detailPage, turnPage } from "./turn-pages";
import { awaitedLines, isCampaign, planetLabel } from "./words";

const ADVICE: Record<string, string | undefined> = {
  token: "Its character defends for free when the planet is attacked.",
  apprentice: "If he is defeated, he returns at once as Darth Vader.",
  sidious: "He never leaves it, and the Republic wins by taking it.",
  move: "An unclaimed system becomes yours, and another player's starts a battle.",
  retreat: "Another player's system starts one more battle.",
};

/** A prompt that is answered by picking a planet, here or on the map. */
export function planetPrompt({ prompts }: Desk): Prompt | undefined {
  return prompts.find(({ verb }) =>
    ["token", "apprentice", "sidious", "flee", "land", "move", "retreat"].includes(verb),
  );
}

function pickPage(desk: Desk, prompt: Prompt): Page {
  const { war } = desk;
  const map = isCampaign(war) ? new Appraisal(war, war.active as Army) : undefined;
  // Sidious wants the rear, and everyone else the front.
  const rank = (planet: number | undefined): number =>
    !map || planet === undefined
      ? 0
      : (map.isFront(planet) === (prompt.id === "sidious") ? 100000 : 0) - valueOf(war.holdings[planet].troops);
  const options = sortedBy(optionsOf(prompt.question), ({ id }) => rank(placeOf(id)));
  const cells = shortlist(desk, prompt, options, (option) => {
    const planet = map && placeOf(option.id);
    return optionButton(prompt, option, planet === undefined ? {} : { text: planetLabel(war, planet) });
  });
  const advice = `${ADVICE[prompt.verb] ?? ""} Pick a planet here, or click it on the map.`;
  return {
    key: prompt.id,
    head: [line(prompt.title, "heading"), line(trimmed(advice), "dim")],
    body: grid(cells, map || prompt.id === "land" ? 3 : 2),
  };
}

/** The seat's own battle, or the campaign's, which everyone may watch. */
function battleShown({ war, prompts, side }: Desk): Battle | undefined {
  const involved = ({ number, corners }: Battle): boolean =>
    corners.some(({ colour }) => colour === side) || prompts.some(({ battle }) => battle === number);
  return isCampaign(war) ? war.battles[0] : war.battles.find((battle) => involved(battle));
}

export function ordersPage(desk: Desk): Page {
  const { war, view, prompt, side } = desk;
  const [end, send, draft, enter] = [prompt("end"), prompt("send"), prompt("draft"), prompt(`enter:${side ?? ""}`)];
  if (end) return turnPage(desk, end);
  if (send && war.detail) return detailPage(desk, send, war.detail);
  if (draft) return draftPage(desk, draft);
  if (enter) return entryPage(desk, enter);
  const deploy = prompt("claim") ?? prompt("place");
  if (deploy) return deployPage(desk, deploy);
  const pick = planetPrompt(desk);
  if (pick) return pickPage(desk, pick);
  const battle = view.ending ? undefined : battleShown(desk);
  const admit = prompt(`admit:${side ?? ""}`);
  if (admit)
    return {
      key: "admit",
      body: [
        line(admit.title, "warn"),
        line("The winner takes every system that the battle is for.", "dim"),
        optionButtons(admit),
      ],
    };
  if (battle) return battlePage(desk, battle);
  return {
    key: "waiting",
    body: [...awaitedLines(view).map((own) => line(own)), ...(war.lots.length > 0 ? draftRows(desk) : [])],
  };
}
