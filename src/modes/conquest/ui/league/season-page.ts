// What everyone may read of a season: the score, the fixtures, the standings and the honours.
import type { Arena } from "../../../../battles/briefing";
import { FIX } from "../../../../engine/game";
import { GM } from "../../../../engine/prompt";
import { lastOf } from "../../../../lib/memo";
import { listed, trimmed } from "../../../../lib/text";
import type { Action } from "../../../../shell/ui/action";
import type { Icon } from "../../../../shell/ui/icons";
import { SCREEN_FOLD } from "../../../../shell/ui/occasions";
import type { Page } from "../../../../shell/ui/page";
import type { Cell, Row, Tone } from "../../../../shell/ui/sheet";
import { button, card, line, tabs, text } from "../../../../shell/ui/widgets";
import { sideOf } from "../../league/season";
import type { Standing } from "../../league/standings";
import type { FixtureView, SeasonView } from "../../league/view";
import { type Side, SIDE_NAMES, SIDES } from "../../setup/settings";
import type { WarView } from "../../view";
import { commanderName, type SeatContext } from "../seat";
import { fallenVeteranRows } from "../veteran-rows";
import { dueText, gameName, pairingName, progressOf } from "./words";

const COLUMN = 56;

/** Opens a battle's screen for someone who is not in it. */
export function watching(battle: number): Action {
  return { kind: "draft", values: { battle: `${battle}`, [SCREEN_FOLD]: "" } };
}

function scoreRows({ totals, needs }: SeasonView): Row[] {
  const columns = (cells: readonly (string | number)[], tone?: Tone): Cell[] =>
    cells.map((cell) => text(`${cell}`, tone, 70));
  const rows = SIDES.map((side) => {
    const { games, planets, orbits, points } = totals[side];
    return [text(SIDE_NAMES[side], side), ...columns([games, planets, orbits]), ...columns([points], side)];
  });
  return [
    [text("Points", "heading"), ...columns(["Games", "Planets", "Orbits", "Total"], "dim")],
    ...rows,
    ...SIDES.map((side) => (needs[side] === "" ? [] : line(needs[side], side))),
  ];
}

/** L5.5: the game master settles a late game where everyone looks for it. */
function lateGameRows(war: WarView, { number, attacker, defender, carried }: FixtureView, finale: boolean): Row[] {
  const ruling = (label: string, what: string, offer: string, side?: Side): Cell => {
    const fields = { battle: { pick: `${number}` }, side: side === undefined ? undefined : { pick: side } };
    return button(
      label,
      { kind: "answer", prompt: `${FIX}:${what}`, answer: { fields }, offer },
      { key: `${what} ${number} ${label}` },
    );
  };
  const forfeits = [attacker, defender].map((id) => {
    const name = commanderName(war, id);
    return ruling(`${name} forfeits`, "forfeit", `Rule that ${name} forfeits battle ${number}?`, sideOf(id));
  });
  const carrying =
    carried || finale ? [] : [ruling("Carry it over", "carry", `Carry battle ${number} over to next week?`)];
  return [[ruling("Have it rolled", "roll", `Have battle ${number} rolled?`), ...carrying], forfeits];
}

function fixtureRows({ war, view }: SeatContext, { fixtures, next, week, weeks, due, absences }: SeasonView): Row[] {
  const icon = (arena: Arena): Icon => (arena === "space" ? "fighter" : "trooper");
  const now = fixtures.flatMap((fixture) => {
    const face = {
      detail: `${gameName(war, fixture.arena)}, ${progressOf(war, fixture)}`,
      icon: icon(fixture.arena),
      accent: sideOf(fixture.attacker),
    };
    const open = fixture.stage === "game" && fixture.winner === undefined;
    const action = open ? watching(fixture.number) : undefined;
    const rulings = open && view.viewer === GM ? lateGameRows(war, fixture, week === weeks) : [];
    return [card(pairingName(war, fixture), face, { key: `${fixture.number}`, action }), ...rulings];
  });
  const away = (when: number): Row[] =>
    absences
      .filter((own) => own.week === when)
      .map(({ commander, guest }) =>
        line(`${commanderName(war, commander)} is away${guest === undefined ? "" : `, and ${guest} plays`}.`, "dim"),
      );
  const dates = trimmed(`${dueText("Orders", due.orders)} ${dueText("Games", due.games)}`);
  const coming = [
    line(`Week ${week + 1}`, "heading"),
    ...next.map((game) => [text(pairingName(war, game)), text(gameName(war, game.arena), "dim", 80)]),
    ...away(week + 1),
  ];
  return [
    line(week === weeks ? "The finale" : `Week ${week}`, "heading"),
    ...now,
    ...away(week),
    dates === "" ? [] : line(dates, "dim"),
    ...(week < weeks ? coming : []),
  ];
}

/** L1.7. */
const standingRows = lastOf((standings: readonly Standing[]): Row[] => {
  const scored = standings.some((own) => own.scored + own.conceded > 0);
  const columns = (cells: readonly (string | number)[], score: string, tone?: Tone): Cell[] => [
    ...cells.map((cell) => text(`${cell}`, tone, scored ? 36 : COLUMN)),
    ...(scored ? [text(score, tone, 90)] : []),
  ];
  return [
    [text("Standings", "heading"), ...columns(["W", "D", "L"], "Score", "dim")],
    ...standings.map((own) => [
      text(own.name, own.side),
      ...columns([own.wins, own.draws, own.losses], `${own.scored}:${own.conceded}`),
    ]),
  ];
});

function honourRows({ honours }: SeasonView): Row[] {
  const cards = honours.map(({ title, names, deed, side, of }) =>
    card(title, {
      detail: `${listed(names)}${of === undefined || names.length > 1 ? "" : `, of ${of}`}: ${deed}`,
      icon: "star",
      accent: side,
    }),
  );
  return cards.length === 0 ? [] : [line("The season's honours", "heading"), ...cards];
}

/** Without a season, as in the classic turn order, it has only the standings. */
export function seasonPage(seat: SeatContext): Page {
  const { war, view, draft } = seat;
  const { season, standings } = war;
  if (!season) return { body: standingRows(standings) };
  const weekly = view.ending ? { id: "week", label: "Honours" } : { id: "week", label: "Fixtures" };
  const pages = [
    weekly,
    { id: "standings", label: "Standings" },
    ...(war.dead.length + war.records.length > 0 ? [{ id: "fallen", label: "Fallen" }] : []),
  ];
  const { id } = pages.find((own) => own.id === draft.season) ?? weekly;
  const head = [tabs("season", pages, id)];
  if (id === "fallen") {
    const fallen = war.settings.options.veterans
      ? fallenVeteranRows(war)
      : war.dead.map(({ name, round }) => line(`${name} died in week ${round}.`));
    return { key: id, head, body: fallen.length > 0 ? fallen : [line("Nobody has fallen.", "dim")] };
  }
  const week = (): Row[] => (view.ending ? honourRows(season) : season.week === 0 ? [] : fixtureRows(seat, season));
  return { key: id, head, body: [...scoreRows(season), ...(id === "standings" ? standingRows(standings) : week())] };
}
