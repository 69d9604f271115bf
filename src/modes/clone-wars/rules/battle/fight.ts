// A battle from its briefing to a result that stands: by miniatures and a report, or by dice.
import { amountField, amountIn, formOf, pickField, pickIn } from "../../../../engine/forms";
import { choice, decision, stay } from "../../../../engine/game";
import { botOf } from "../../../../engine/gm-records";
import { record } from "../../../../engine/log";
import { partOf, type Answer, type Field, type Heading } from "../../../../engine/prompt";
import { omitted, present, replacedAt } from "../../../../lib/collections";
import { refuse } from "../../../../lib/result";
import { COLOUR_NAMES, type Colour } from "../../setup/colours";
import type { Battle, Choice, Decision, Game, Outcome, Run, World } from "../../world";
import { die, playerOf } from "../galaxy";
import { damageFrom, diceFor, rolled, valueLeft, wounded, type Wounds } from "./auto-resolve";
import { fielded, reportFault, reportText, type Briefing, type Corner, type Report } from "./briefing";
import { CODE_LIMIT, readCode, reportFrom } from "./result-code";
import { briefingOf, placeOfBattle } from "./terms";
import { CLASSES, NO_SHIPS, plus, single, valueOf } from "./troops";

export const RUNS: readonly { id: Run; label: string }[] = [
  { id: "decided", label: "Roll until decided" },
  { id: "stronger", label: "Roll while stronger" },
  { id: "once", label: "Roll once" },
];

/** Eight players fight at most four battles at once. */
export const MATS = [0, 1, 2, 3];

export function putBattle(world: World, battle: Battle): void {
  world.battles = world.battles.map((old) => (old.number === battle.number ? battle : old));
}

export function isSettled({ report, reporter }: Battle): boolean {
  return report !== undefined && reporter === undefined;
}

export function unhurt(corners: readonly Corner[]): Wounds[] {
  return corners.map(({ troops }) => ({ lost: troops.map(() => 0), damage: 0 }));
}

export function beginDice(world: World, battle: Battle): void {
  putBattle(world, { ...omitted(battle, "asked"), wounds: unhurt(battle.corners) });
}

export function isBot({ office, world }: Game, colour: Colour): boolean {
  return botOf(office, playerOf(world, colour)) !== undefined;
}

/** Dice need both sides. A bot always agrees, and so does everyone where the campaign has no other battles. */
export function askForDice(game: Game, battle: Battle, colour: Colour): void {
  const { world } = game;
  const others = battle.corners.filter((corner) => corner.colour !== colour);
  const agreed = others.every(
    (corner) => isBot(game, corner.colour) || world.willing.includes(playerOf(world, corner.colour)),
  );
  if (agreed || world.settings.options.battles === "dice") return beginDice(world, battle);
  putBattle(world, { ...battle, asked: colour });
  record(game, { kind: "asked", battle: battle.number, colour });
}

export function openBattle(game: Game, terms: Omit<Battle, "number" | "round" | "used" | "mat">): Battle {
  const { world } = game;
  const { corners, planets, terrain } = terms;
  world.battleCount++;
  const mat = MATS.filter((own) => world.battles.every((other) => other.mat !== own))[0];
  const battle = { ...terms, mat, number: world.battleCount, round: world.round, used: corners.map(() => NO_SHIPS) };
  world.battles = [...world.battles, battle];
  const values = corners.map((corner) => valueOf(fielded(corner)));
  record(game, {
    kind: "battle",
    battle: battle.number,
    colour: corners[0].colour,
    foe: corners[1].colour,
    planet: planets[0],
    terrain,
    values,
  });
  return battle;
}

/** Carries out the attacker's order for dice, if it has one and they are agreed. */
export function rollOn(game: Game, battle: Battle): void {
  const { run, corners, number } = battle;
  if (run === undefined || !battle.wounds) return;
  const [attacker, defender] = corners;
  let [own, theirs] = battle.wounds;
  let values = [valueLeft(attacker.troops, own), valueLeft(defender.troops, theirs)];
  let faces: number[][];
  let exchanges = 0;
  do {
    faces = [rolled(game, diceFor(values[0], 0), attacker.ships), rolled(game, diceFor(values[1], 1), defender.ships)];
    const [toAttacker, toDefender] = damageFrom(faces[0], faces[1]);
    own = wounded(attacker.troops, own, toAttacker);
    theirs = wounded(defender.troops, theirs, toDefender);
    values = [valueLeft(attacker.troops, own), valueLeft(defender.troops, theirs)];
    exchanges++;
  } while (run !== "once" && values[1] > 0 && values[0] > (run === "stronger" ? values[1] : 0));
  record(game, { kind: "rolled", battle: number, exchanges, faces, values });
  const over = values[0] === 0 || values[1] === 0;
  const report = over
    ? { verdict: `won:${corners[values[1] === 0 ? 0 : 1].colour}`, lost: [own.lost, theirs.lost] }
    : undefined;
  putBattle(game.world, { ...omitted(battle, "run"), wounds: [own, theirs], faces, report });
}

/** The attacker leaves, with the losses so far. */
export function giveWay(world: World, battle: Battle): void {
  const verdict = battle.from === undefined ? `ahead:${battle.corners[1].colour}` : "withdrew";
  putBattle(world, {
    ...battle,
    report: { verdict, lost: (battle.wounds ?? unhurt(battle.corners)).map(({ lost }) => lost) },
  });
}

export function answerWith({ verdict, lost }: Report): Answer {
  const fields: Record<string, Answer> = { verdict: { pick: verdict } };
  lost.forEach((amounts, at) => (fields[`lost${at}`] = { amounts }));
  return { fields };
}

function reportFields({ corners, verdicts }: Briefing): Field[] {
  const losses = corners.map(({ colour, troops }, at): Field => ({
    id: `lost${at}`,
    label: `${COLOUR_NAMES[colour]}'s losses`,
    question: { kind: "amounts", amounts: troops.map(({ name, count }) => ({ label: name, least: 0, most: count })) },
  }));
  return [
    pickField(
      "verdict",
      "How it ended",
      verdicts.map(({ id, label }) => ({ id, label })),
    ),
    ...losses,
  ];
}

function act(id: string, label: string, run: () => void, closed?: string): Choice {
  const take = (): Outcome => {
    run();
    return stay();
  };
  return { id, label, closed, take };
}

/** One corner's part in a battle. */
class Fighter {
  private readonly colour: Colour;

  constructor(
    private readonly game: Game,
    private readonly battle: Battle,
    private readonly at: number,
  ) {
    this.colour = battle.corners[at].colour;
  }

  private heading(verb: string, title: string, doing?: string): Heading {
    const { number } = this.battle;
    const side = playerOf(this.game.world, this.colour);
    const awaited = doing === undefined ? undefined : `${doing} battle ${number} at ${placeOfBattle(this.battle)}`;
    return { verb, battle: number, subject: side, side, title: `${title} battle ${number}`, awaited };
  }

  private say(kind: "rejected" | "insisted"): void {
    record(this.game, { kind, battle: this.battle.number, colour: this.colour });
  }

  private file(briefing: Briefing, report: Report): Outcome {
    const { game, battle, colour } = this;
    const fault = reportFault(briefing, report);
    if (fault !== undefined) return refuse(fault);
    putBattle(game.world, { ...battle, report, reporter: colour });
    record(game, { kind: "reported", battle: battle.number, colour, text: reportText(briefing, report) });
    return stay();
  }

  /** W6.5: the mod rolls the attack, or only turns the marker. */
  private shots({ bonuses }: Briefing): Decision[] {
    const { game, battle, at, colour } = this;
    const { ships } = battle.corners[at];
    const options = CLASSES.flatMap((name, kind) => {
      const closed = battle.used[at][kind] < ships[kind] ? undefined : `Each ${name} has been used in this battle.`;
      return ships[kind] > 0 ? [{ id: name, label: name, closed }] : [];
    });
    if (options.length === 0) return [];
    const use = (answer: Answer, attack?: number): Outcome => {
      const ship = CLASSES.findIndex((name) => name === pickIn(answer, "ship"));
      putBattle(game.world, { ...battle, used: replacedAt(battle.used, at, plus(battle.used[at], single(ship))) });
      const roll = attack === undefined ? undefined : die(game, 20);
      const total = roll === undefined ? undefined : roll + (attack ?? 0) + bonuses[ship];
      record(game, { kind: "shot", battle: battle.number, colour, ship, roll, total });
      return stay();
    };
    const ship = pickField("ship", "Ship", options);
    return [
      decision(this.heading("use", "Mark a ship as used in"), formOf([ship]), (answer) => use(answer)),
      decision(
        this.heading("fire", "Roll an attack with a ship in"),
        formOf([ship, amountField("attack", "The attack", 0, 40)]),
        (answer) => use(answer, amountIn(answer, "attack")),
      ),
    ];
  }

  fighting(briefing: Briefing): Decision[] {
    const { game, battle, colour } = this;
    const joint = battle.corners.length > 2 ? "Dice settle only a battle of two sides." : undefined;
    // A bot has no hands, so the people in the battle move its figures and report.
    const idle = isBot(game, colour) && battle.corners.some((corner) => !isBot(game, corner.colour));
    return [
      decision(
        this.heading("report", "Report", idle ? undefined : "fighting"),
        formOf(reportFields(briefing)),
        (answer) =>
          this.file(briefing, {
            verdict: pickIn(answer, "verdict"),
            lost: battle.corners.map((_corner, at) => partOf(answer, `lost${at}`).amounts ?? []),
          }),
      ),
      decision(this.heading("code", "Paste the result code of"), { kind: "text", limit: CODE_LIMIT }, ({ text }) => {
        const code = readCode(text ?? "");
        const report = code.ok ? reportFrom(code.value, game.id, briefing) : code;
        return report.ok ? this.file(briefing, report.value) : report;
      }),
      choice(this.heading("dice", "Ask for dice in"), [
        act("dice", "Settle it by dice", () => askForDice(game, battle, colour), joint),
      ]),
      ...this.shots(briefing),
    ];
  }

  consenting(): Decision {
    const { game, battle, colour } = this;
    const { world } = game;
    return choice(this.heading("consent", "Dice or miniatures for", "choosing dice or miniatures for"), [
      act("dice", "Agree to dice", () => beginDice(world, battle)),
      act("always", "Always agree to dice", () => {
        setWilling(game, playerOf(world, colour), true);
        beginDice(world, battle);
      }),
      act("miniatures", "Fight with miniatures", () => {
        putBattle(world, omitted(omitted(battle, "asked"), "run"));
        this.say("insisted");
      }),
    ]);
  }

  rolling(): Decision {
    const { game, battle } = this;
    const early = battle.faces ? undefined : "The attacker may withdraw after an exchange, and not before the first.";
    return choice(this.heading("roll", "The dice of", "rolling the dice of"), [
      ...RUNS.map(({ id, label }) => act(id, label, () => rollOn(game, { ...battle, run: id }))),
      act("withdraw", "Withdraw", () => giveWay(game.world, battle), early),
    ]);
  }

  confirming(): Decision {
    const { game, battle } = this;
    const setAside = (): void => {
      putBattle(game.world, { ...omitted(omitted(battle, "reporter"), "report"), setAside: battle.report });
      this.say("rejected");
    };
    if (battle.reporter === this.colour)
      return choice(this.heading("retract", "Your report of"), [act("retract", "Retract the report", setAside)]);
    return choice(this.heading("confirm", "The report of", "confirming the report of"), [
      act("confirm", "Confirm the report", () => putBattle(game.world, omitted(battle, "reporter"))),
      act("reject", "Reject the report", setAside),
    ]);
  }
}

export function setWilling(game: Game, colour: Colour, on: boolean): void {
  const others = game.world.willing.filter((other) => other !== colour);
  game.world.willing = on ? [...others, colour] : others;
  record(game, { kind: "willing", colour, on });
}

export function fightDecisions(game: Game, battle: Battle): Decision[] {
  const { corners, asked } = battle;
  const fighters = corners.map((_corner, at) => new Fighter(game, battle, at));
  if (battle.report) return fighters.map((fighter) => fighter.confirming());
  if (battle.wounds) return [fighters[0].rolling()];
  if (asked !== undefined) return [fighters[corners[0].colour === asked ? 1 : 0].consenting()];
  const briefing = briefingOf(game.world.settings, battle);
  return fighters.flatMap((fighter) => fighter.fighting(briefing));
}

/** Takes a battle whose result stands off the list, and gives its report. */
export function closeBattle(world: World, battle: Battle): Report {
  world.battles = world.battles.filter(({ number }) => number !== battle.number);
  return present(battle.report, "the report");
}
