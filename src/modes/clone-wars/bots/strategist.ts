// The strategist: it sees only what its colour may, and answers one prompt at a time.
import type { Bot, BotAnswer } from "../../../engine/bot";
import { type Dice, drawn, roll } from "../../../engine/dice";
import { fieldOf, openPicks, optionsOf, type Prompt } from "../../../engine/prompt";
import { mostBy, sumOf } from "../../../lib/collections";
import { picking } from "../../../shell/bots/answers";
import { valueLeft } from "../rules/battle/auto-resolve";
import { valueOf } from "../rules/battle/troops";
import { crowdingFault } from "../rules/jedi";
import { entrantOf, isEngaged, worthOf } from "../rules/tournament/entrants";
import { bookOf, placeOf, planetNamed, reachable } from "../setup/book";
import { ARMIES, type Army, type Colour } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { CloneWars, WarView } from "../view";
import { Appraisal } from "./appraisal";
import { battleFor, filling, settling } from "./common-answers";
import { turnReply } from "./generalship";

function bestPlanet(prompt: Prompt, score: (planet: number) => number, why: string): BotAnswer {
  const picks = openPicks(prompt.question);
  return picking(
    prompt.id,
    mostBy(picks, (pick) => (placeOf(pick) === undefined ? -1000 : score(planetNamed(pick)))) ?? picks[0],
    why,
  );
}

/** It claims beside its own planets, and then masses on the front. */
function setUp(map: Appraisal, prompt: Prompt, dice: Dice): BotAnswer {
  const { holdings, camps } = map.game;
  const { reserve } = camps[map.army];
  const planets = optionsOf(fieldOf(prompt.question, "planet")).map(({ id }) => planetNamed(id));
  if (prompt.id === "claim") {
    const kin = (planet: number): number =>
      map.near[planet].filter((other) => holdings[other].owner === map.army).length;
    const planet = mostBy(planets, (own) => map.prize(own) + 3 * kin(own) + roll(dice, 4)) ?? planets[0];
    return filling(
      "claim",
      [
        ["figure", reserve[0].name],
        ["planet", NAMES[planet]],
      ],
      undefined,
      "It brings a region nearer.",
    );
  }
  const troop = reserve[reserve.length - 1];
  const room = planets.filter((planet) => crowdingFault(holdings[planet].troops, [troop], "") === undefined);
  const planet =
    mostBy(room, (own) => map.promise(own, Math.min(80, map.spare(own)) + troop.cost) - map.spare(own) / 10) ?? room[0];
  return filling(
    "place",
    [
      ["figure", troop.name],
      ["planet", NAMES[planet]],
    ],
    Math.min(troop.count, 3),
    "It faces the enemy.",
  );
}

/** In the tournament it heads for the systems that are worth most and cost least. */
function travel(game: WarView, colour: Colour, prompt: Prompt, dice: Dice): BotAnswer {
  const { near } = bookOf(game.settings);
  const strength = (own: Colour): number => valueOf(entrantOf(game, own).squad);
  const gain = (planet: number): number => {
    const { owner } = game.holdings[planet];
    if (owner === undefined) return worthOf(game, planet);
    if (owner === colour || isEngaged(game, owner)) return 0;
    return (worthOf(game, planet) * 1.2 * strength(colour)) / (strength(colour) + strength(owner));
  };
  const score = (planet: number): number => {
    if (prompt.verb === "retreat")
      return (
        (game.holdings[planet].owner === colour ? 0.3 : gain(planet)) + sumOf(near[planet], (next) => gain(next)) / 20
      );
    const ahead = sumOf(near[planet], (next) => gain(next) / 8 + sumOf(near[next], (last) => gain(last)) / 60);
    return gain(planet) + ahead + roll(dice, 10) / 1000;
  };
  return bestPlanet(prompt, score, "Most is to be won there and beyond.");
}

/** How many planets lie nearer than the nearest enemy. */
function depthOf(map: Appraisal, planet: number): number {
  return reachable(map.game.settings, planet, () => true).findIndex((other) => map.isFoe(other));
}

function campaignReply(map: Appraisal, prompts: readonly Prompt[], prompt: Prompt, dice: Dice): BotAnswer | undefined {
  const { verb } = prompt;
  if (verb === "end") return turnReply(map, prompts, prompt);
  if (verb === "claim" || verb === "place") return setUp(map, prompt, dice);
  if (verb === "send") return { prompt: "cancel", answer: { pick: "cancel" } };
  if (verb === "token")
    return bestPlanet(prompt, (own) => (!map.isFront(own) ? -500 : map.defence(own)), "It guards the front.");
  if (verb === "apprentice")
    return bestPlanet(prompt, (own) => map.promise(own, map.defence(own) + 100), "He can strike from there.");
  if (verb === "flee") return bestPlanet(prompt, (own) => -map.danger(own), "It is the safest.");
  if (verb !== "sidious") return undefined;
  const safety = (own: number): number =>
    map.isFront(own) ? -map.danger(own) - 100 : 10 * depthOf(map, own) + map.defence(own);
  return bestPlanet(prompt, safety, "The Republic is least likely to reach him there.");
}

/** A Jedi flees in the enemy's turn. */
function armyFor(game: WarView, prompt: Prompt): Army {
  return prompt.id === "flee" ? (prompt.side as Army) : (ARMIES.find((army) => army === game.active) ?? "red");
}

export const strategist: Bot<CloneWars> = ({ prompts, game, viewer }, dice) => {
  const awaited = prompts.filter((prompt) => prompt.awaited !== undefined);
  if (awaited.length === 0) return undefined;
  const [prompt] = awaited;
  const { verb } = prompt;
  if (verb === "report") return settling(game, prompt, dice);
  if (verb === "roll") {
    const { corners, wounds, faces, from } = battleFor(game, prompt);
    const [own, theirs] = corners.map(({ troops }, at) => (wounds ? valueLeft(troops, wounds[at]) : 0));
    // A tournament's squads are whole again afterwards, so there is nothing to save.
    const losing = faces !== undefined && from !== undefined && own < theirs;
    return picking(
      prompt.id,
      losing ? "withdraw" : from === undefined ? "decided" : "stronger",
      `It is ${own} points against ${theirs}.`,
    );
  }
  if (verb === "enter")
    return picking(
      prompt.id,
      openPicks(prompt.question).includes("ready") ? "ready" : drawn(dice, openPicks(prompt.question)),
    );
  if (["land", "move", "retreat"].includes(verb)) return travel(game, viewer as Colour, prompt, dice);
  const reply =
    game.settings.game === "campaign"
      ? campaignReply(new Appraisal(game, armyFor(game, prompt)), prompts, prompt, dice)
      : undefined;
  // The first option rolls the draft, agrees to dice, uses a token, confirms a report and keeps a battle to itself.
  return reply ?? picking(prompt.id, openPicks(prompt.question)[0]);
};
