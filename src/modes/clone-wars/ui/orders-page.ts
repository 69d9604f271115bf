// The Orders tab: whatever the seat is asked for now.
import { optionsOf, type Prompt } from "../../../engine/prompt";
import { sortedBy } from "../../../lib/collections";
import { trimmed } from "../../../lib/text";
import type { Page } from "../../../shell/ui/page";
import { grid, line, optionButton, optionButtons } from "../../../shell/ui/widgets";
import { Appraisal } from "../bots/appraisal";
import { valueOf } from "../rules/battle/troops";
import { placeOf } from "../setup/book";
import type { Army } from "../setup/colours";
import type { Battle } from "../world";
import { battlePage } from "./battle-page";
import { type SeatContext, shortlist } from "./seat";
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
export function planetPrompt({ prompts }: SeatContext): Prompt | undefined {
  return prompts.find(({ verb }) =>
    ["token", "apprentice", "sidious", "flee", "land", "move", "retreat"].includes(verb),
  );
}

function pickPage(seat: SeatContext, prompt: Prompt): Page {
  const { war } = seat;
  const map = isCampaign(war) ? new Appraisal(war, war.active as Army) : undefined;
  // Sidious wants the rear, and everyone else the front.
  const rank = (planet: number | undefined): number =>
    !map || planet === undefined
      ? 0
      : (map.isFront(planet) === (prompt.id === "sidious") ? 100000 : 0) - valueOf(war.holdings[planet].troops);
  const options = sortedBy(optionsOf(prompt.question), ({ id }) => rank(placeOf(id)));
  const cells = shortlist(seat, prompt, options, (option) => {
    const planet = map && placeOf(option.id);
    return optionButton(prompt, option, planet === undefined ? {} : { text: planetLabel(war, planet) });
  });
  const advice = `${ADVICE[prompt.verb] ?? ""} Pick a planet on the right, or click it on the map.`;
  return {
    key: prompt.id,
    ask: { title: prompt.title, detail: trimmed(advice) },
    body: grid(cells, map || prompt.id === "land" ? 3 : 2),
  };
}

/** The seat's own battle, or the campaign's, which everyone may watch. */
export function battleShown({ war, prompts, side }: SeatContext): Battle | undefined {
  const involved = ({ number, corners }: Battle): boolean =>
    corners.some(({ colour }) => colour === side) || prompts.some(({ battle }) => battle === number);
  return isCampaign(war) ? war.battles[0] : war.battles.find((battle) => involved(battle));
}

export function ordersPage(seat: SeatContext): Page {
  const { war, view, prompt, side } = seat;
  const [end, send, draft, enter] = [prompt("end"), prompt("send"), prompt("draft"), prompt(`enter:${side ?? ""}`)];
  if (end) return turnPage(seat, end);
  if (send && war.detail) return detailPage(seat, send, war.detail);
  if (draft) return draftPage(seat, draft);
  if (enter) return entryPage(seat, enter);
  const deploy = prompt("claim") ?? prompt("place");
  if (deploy) return deployPage(seat, deploy);
  const pick = planetPrompt(seat);
  if (pick) return pickPage(seat, pick);
  const battle = view.ending ? undefined : battleShown(seat);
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
  if (battle) return battlePage(seat, battle);
  return {
    key: "waiting",
    body: [
      ...(view.awaited.length > 2 ? awaitedLines(view) : []).map((own) => line(own)),
      ...(war.lots.length > 0 ? draftRows(seat) : []),
    ],
  };
}
