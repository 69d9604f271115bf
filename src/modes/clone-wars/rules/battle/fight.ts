// A battle from its briefing to a result that stands: by miniatures and a report, or by dice.
import { codeDecision, ReportFlow } from "../../../../battles/report-flow";
import { amountField, amountIn, formOf, pickField, pickIn } from "../../../../engine/forms";
import { choice, decision, endingAfter, stay } from "../../../../engine/game";
import { botOf } from "../../../../engine/gm-records";
import { record } from "../../../../engine/log";
import type { Answer, Heading } from "../../../../engine/prompt";
import { omitted, present, replacedAt } from "../../../../lib/collections";
import { type Colour, COLOUR_NAMES } from "../../setup/colours";
import type { Battle, Choice, Decision, Frame, Game, Outcome, Run, World } from "../../world";
import { die, playerOf } from "../galaxy";
import { damageFrom, diceFor, rolled, valueLeft, wounded, type Wounds } from "./auto-resolve";
import { type Briefing, type Corner, fielded, type Report } from "./briefing";
import { REPORT_FORMAT } from "./report";
import { CODE_PREFIX } from "./result-code";
import { bonusesOf, briefingOf, placeOfBattle } from "./terms";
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

export function isSettled({ stage }: Battle): boolean {
  return stage === "confirmed";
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

export function openBattle(game: Game, terms: Omit<Battle, "number" | "round" | "used" | "mat" | "stage">): Battle {
  const { world } = game;
  const { corners, planets, terrain } = terms;
  world.battleCount++;
  const mat = MATS.filter((own) => world.battles.every((other) => other.mat !== own))[0];
  const battle: Battle = {
    ...terms,
    stage: "fighting",
    mat,
    number: world.battleCount,
    round: world.round,
    used: corners.map(() => NO_SHIPS),
  };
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
  const rolledSoFar = { ...omitted(battle, "run"), wounds: [own, theirs], faces };
  const report = { verdict: `won:${corners[values[1] === 0 ? 0 : 1].colour}`, lost: [own.lost, theirs.lost] };
  putBattle(game.world, over ? { ...rolledSoFar, stage: "confirmed", report } : rolledSoFar);
}

/** The attacker leaves, with the losses so far. */
export function giveWay(world: World, battle: Battle): void {
  const verdict = battle.from === undefined ? `ahead:${battle.corners[1].colour}` : "withdrew";
  putBattle(world, {
    ...battle,
    stage: "confirmed",
    report: { verdict, lost: (battle.wounds ?? unhurt(battle.corners)).map(({ lost }) => lost) },
  });
}

type Flow = ReportFlow<Frame, Briefing, Report, Colour>;

/** `settle` carries out a battle whose report stands, where that can end the war. */
export function reportFlow(game: Game, battle: Battle, settle?: (game: Game, battle: Battle) => void): Flow {
  const { world } = game;
  return new ReportFlow({
    game,
    number: battle.number,
    format: REPORT_FORMAT,
    briefing: () => briefingOf(world.settings, battle),
    teams: battle.corners.map(({ colour }) => [colour]),
    nameOf: (colour) => COLOUR_NAMES[colour],
    playerOf: (colour) => playerOf(world, colour),
    ids: "both",
    withdrawVerb: "retract",
    stage: battle.stage,
    filed: battle,
    change: (stage, filed) => {
      putBattle(world, { ...battle, ...filed, stage });
      return stay();
    },
    ending: (report) => settle && endingAfter(game, (trial) => settle(trial, { ...battle, report })),
  });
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

  /** W6.5: the mod rolls the attack, or only turns the marker. */
  private shots(): Decision[] {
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
      const total = roll === undefined ? undefined : roll + (attack ?? 0) + bonusesOf(game.world.settings)[ship];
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

  fighting(flow: Flow): Decision[] {
    const { game, battle, colour } = this;
    const joint = battle.corners.length > 2 ? "Dice settle only a battle of two sides." : undefined;
    // A bot has no hands, so the people in the battle move its figures and report.
    const idle = isBot(game, colour) && battle.corners.some((corner) => !isBot(game, corner.colour));
    return [
      flow.reporting(colour, idle ? undefined : `fighting battle ${battle.number} at ${placeOfBattle(battle)}`),
      codeDecision(game, { side: playerOf(game.world, colour), battle: battle.number }, CODE_PREFIX, (code) =>
        flow.fileCode(colour, code),
      ),
      choice(this.heading("dice", "Ask for dice in"), [
        act("dice", "Settle it by dice", () => askForDice(game, battle, colour), joint),
      ]),
      ...this.shots(),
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
        record(game, { kind: "insisted", battle: battle.number, colour });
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
}

export function setWilling(game: Game, colour: Colour, on: boolean): void {
  const others = game.world.willing.filter((other) => other !== colour);
  game.world.willing = on ? [...others, colour] : others;
  record(game, { kind: "willing", colour, on });
}

export function fightDecisions(game: Game, battle: Battle, flow = reportFlow(game, battle)): Decision[] {
  const { corners, asked } = battle;
  const fighters = corners.map((_corner, at) => new Fighter(game, battle, at));
  if (battle.stage !== "fighting") return corners.flatMap(({ colour }) => flow.checking(colour));
  if (battle.wounds) return [fighters[0].rolling()];
  if (asked !== undefined) return [fighters[corners[0].colour === asked ? 1 : 0].consenting()];
  return fighters.flatMap((fighter) => fighter.fighting(flow));
}

/** Takes a battle whose result stands off the list, and gives its report. */
export function closeBattle(world: World, battle: Battle): Report {
  world.battles = world.battles.filter(({ number }) => number !== battle.number);
  return present(battle.report, "the report");
}
