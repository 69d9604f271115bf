// The game master's corrections of the score, the map and the rules.
import { amountField, amountIn, formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { correction, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import type { Answer, Field } from "../../../engine/prompt";
import { omitted, removedAt } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { counted } from "../../../lib/text";
import { endCorrection, ruleCorrection } from "../../../shell/gm/common-corrections";
import { groupName } from "../rules/battle-orders";
import { grouped } from "../rules/briefing";
import { compare } from "../rules/ending";
import {
  addUnits,
  areaOf,
  changeActivity,
  changeArea,
  changeCamp,
  changeUnit,
  removeUnits,
  setContainers,
  unitsAt,
} from "../rules/forces";
import { giveCard } from "../rules/reinforce";
import { OPTIONS } from "../setup/options";
import {
  ADJECTIVES,
  type AreaId,
  AREAS,
  type Berth,
  CARD_KINDS,
  type CardKind,
  cardPhrase,
  nounOf,
  placeName,
  type Posting,
  type Side,
  SIDE_NAMES,
  sideOf,
  SIDES,
  some,
  subject,
  THEATRES,
  type Unit,
  UNIT_TYPES,
  unitName,
  type UnitType,
} from "../setup/units";
import type { Correction, Game, Step } from "../world";

const UNIT_LIMIT = 600;
const POSTINGS: readonly Posting[] = ["fleet", ...THEATRES];
/** By message the Alliance is "rebels" too, which is its id. */
const SIDE_OPTIONS = SIDES.map((id) => ({ id, label: SIDE_NAMES[id] }));
const SIDE = pickField("side", "Side", SIDE_OPTIONS);

function placeField(places: readonly (Posting | Berth)[]): Field {
  return pickField(
    "place",
    "Where",
    places.map((id) => ({ id, label: placeName(id) })),
  );
}

function sideIn(answer: Answer): Side {
  return pickIn(answer, "side") as Side;
}

function told(game: Game, text: string): Step {
  notice(game, text);
  return stay();
}

/** These leave an open battle as it is. */
export function ledgerCorrections(game: Game): Correction[] {
  const { world } = game;
  const commanders = pickField("who", "Commander", plainOptions(["player", "admiral"]));
  return [
    correction(
      "ledger",
      "score",
      "Set a side's victory points",
      formOf([SIDE, amountField("score", "VP", 0, 9999)]),
      (answer) => {
        const [side, score] = [sideIn(answer), amountIn(answer, "score")];
        const was = world[side].score;
        changeCamp(world, side, { score });
        return told(game, `${subject(side)} has ${score} VP, and not ${was}.`);
      },
    ),
    correction(
      "people",
      "commander",
      "Give a side to a player or the admiral",
      formOf([SIDE, commanders]),
      (answer) => {
        const admiral = pickIn(answer, "who") === "admiral";
        changeCamp(world, sideIn(answer), { admiral });
        return told(game, `${subject(sideIn(answer))} is commanded by ${admiral ? "the admiral" : "a player"}.`);
      },
    ),
  ];
}

function unitCorrections(game: Game): Correction[] {
  const { world } = game;
  const types = pickField(
    "type",
    "Unit",
    UNIT_TYPES.map((id) => ({ id, label: nounOf(id) })),
  );
  const count = amountField("count", "How many", 1, 20);
  const groups = SIDES.flatMap((side) =>
    POSTINGS.flatMap((at) =>
      grouped(unitsAt(world, side, at), "fleet").map((group) => ({
        id: `${group.ids[0]}`,
        label: `${SIDE_NAMES[side]}, ${placeName(at)}: ${group.cards.length > 0 ? groupName(group) : nounOf(group.type)}`,
        group,
        at,
      })),
    ),
  );
  const removable = pickField(
    "units",
    "Units",
    groups.map(({ id, label }) => ({ id, label })),
  );
  return [
    correction("forces", "add", "Add units", formOf([SIDE, placeField(POSTINGS), types, count]), (answer) => {
      const [side, at, type] = [sideIn(answer), pickIn(answer, "place") as Posting, pickIn(answer, "type") as UnitType];
      const many = amountIn(answer, "count");
      if ((type === "station" || type === "transport") && (at === "fleet" || at === "convoy"))
        return refuse(`A ${type} belongs in an area.`);
      if (type === "flagship" && at !== "fleet") return refuse("A flagship belongs in the fleet.");
      if (type === "station" && many + unitsAt(world, side, at).filter((unit) => unit.type === type).length > 1)
        return refuse("A side has one station in an area at most.");
      if (world.units.length + many > UNIT_LIMIT) return refuse(`Corrections stop at ${UNIT_LIMIT} units on the map.`);
      addUnits(world, side, at, type, many);
      return told(game, `${subject(side)} gains ${some(many, type)} in ${placeName(at)}.`);
    }),
    correction("forces", "remove", "Remove units", formOf([removable, count]), (answer) => {
      const { group, at } = groups.filter(({ id }) => id === pickIn(answer, "units"))[0];
      const many = amountIn(answer, "count");
      if (many > group.ids.length)
        return refuse(`There ${group.ids.length === 1 ? "is" : "are"} only ${group.ids.length} of those.`);
      removeUnits(world, group.ids.slice(-many));
      return told(
        game,
        `${subject(group.side)} loses ${groupName({ ...group, ids: group.ids.slice(-many) })} in ${placeName(at)}.`,
      );
    }),
  ];
}

function cardCorrections(game: Game): Correction[] {
  const { world } = game;
  const unitField = (units: readonly Unit[]): Field =>
    pickField(
      "unit",
      "Unit",
      units.map((unit) => ({ id: `${unit.id}`, label: `${ADJECTIVES[unit.side]} ${unitName(unit)}` })),
    );
  const unitIn = (answer: Answer): Unit => world.units.filter(({ id }) => `${id}` === pickIn(answer, "unit"))[0];
  const kinds = pickField("kind", "Card", plainOptions(CARD_KINDS));
  const carriers = world.units.filter(({ type }) => type !== "fighter" && type !== "transport");
  return [
    correction("forces", "equip", "Give a unit a card", formOf([unitField(carriers), kinds]), (answer) => {
      const [unit, kind] = [unitIn(answer), pickIn(answer, "kind") as CardKind];
      if (unit.cards.length >= world.settings.options.cardLimit)
        return refuse("That unit has no room for another card.");
      giveCard(world, unit, kind);
      return told(game, `The ${ADJECTIVES[unit.side]} ${unitName(unit)} gains ${cardPhrase(kind)}.`);
    }),
    correction(
      "forces",
      "strip",
      "Take a card from a unit",
      formOf([unitField(carriers.filter(({ cards }) => cards.length > 0)), kinds]),
      (answer) => {
        const [unit, kind] = [unitIn(answer), pickIn(answer, "kind") as CardKind];
        const at = unit.cards.findIndex((card) => card.kind === kind);
        if (at < 0) return refuse(`That unit has no ${kind} card.`);
        changeUnit(world, { ...unit, cards: removedAt(unit.cards, at) });
        return told(game, `The ${ADJECTIVES[unit.side]} ${unitName(unit)} loses ${cardPhrase(kind)}.`);
      },
    ),
  ];
}

export function mapCorrections(game: Game): Correction[] {
  const { world } = game;
  const area = placeField(AREAS);
  const holders = pickField("side", "Holder", [...SIDE_OPTIONS, { id: "nobody", label: "Nobody" }]);
  return [
    correction("map", "holder", "Change who holds an area", formOf([area, holders]), (answer) => {
      const [old, holder] = [areaOf(world, pickIn(answer, "place") as AreaId), sideOf(pickIn(answer, "side"))];
      changeArea(world, holder === undefined ? omitted(old, "holder") : { ...old, holder });
      return told(game, `${holder === undefined ? "Nobody" : subject(holder)} holds ${placeName(old.id)}.`);
    }),
    correction("forces", "fleet", "Put a fleet elsewhere", formOf([SIDE, placeField([...AREAS, "deep"])]), (answer) => {
      const [side, fleet] = [sideIn(answer), pickIn(answer, "place") as Berth];
      changeCamp(world, side, { fleet });
      world.activity = { ...world.activity, [side]: omitted(world.activity[side], "assigned") };
      return told(game, `The ${ADJECTIVES[side]} fleet is in ${placeName(fleet)}, and is not assigned.`);
    }),
    ...unitCorrections(game),
    ...cardCorrections(game),
    correction(
      "map",
      "containers",
      "Set an area's containers",
      formOf([SIDE, area, amountField("count", "Containers", 0, 99)]),
      (answer) => {
        const [side, id, count] = [sideIn(answer), pickIn(answer, "place") as AreaId, amountIn(answer, "count")];
        setContainers(world, id, side, count);
        return told(game, `${subject(side)} has ${counted(count, "container")} in ${placeName(id)}.`);
      },
    ),
    correction(
      "ledger",
      "actions",
      "Set a side's actions left",
      formOf([SIDE, amountField("count", "Actions", 0, 9)]),
      (answer) => {
        const [side, actions] = [sideIn(answer), amountIn(answer, "count")];
        const { rep, acted } = world.activity[side];
        if (rep === undefined) return refuse(`${subject(side)} has yet to roll its REP this turn.`);
        if (acted) return refuse(`${subject(side)} has already finished its actions this turn.`);
        changeActivity(world, side, { actions });
        return told(game, `${subject(side)} has ${counted(actions, "action")} left.`);
      },
    ),
    ruleCorrection(game, {
      rules: OPTIONS.rules,
      options: world.settings.options,
      fields: ["rule", "text"],
      fault: ({ turns, cardLimit }) => {
        if (turns < world.turn) return `The campaign is already in turn ${world.turn}.`;
        return world.units.some(({ cards }) => cards.length > cardLimit)
          ? "A unit already carries more cards than that."
          : undefined;
      },
      adopt: (options) => (world.settings = { ...world.settings, options }),
    }),
    endCorrection(game, "by victory points", () => compare(game)),
  ];
}
