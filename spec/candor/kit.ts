// Positions to test the rules in, and dice that fall as a case needs.
import { type Answer, GM, HOST, optionsOf, type Party } from "../../src/engine/prompt";
import type { Session, Verdict } from "../../src/engine/session";
import { newCandor } from "../../src/modes/candor/candor";
import { describe } from "../../src/modes/candor/events";
import { FATE_KEYS, readReport } from "../../src/modes/candor/messages/report-words";
import type { Briefing } from "../../src/modes/candor/rules/battle-orders";
import {
  addUnits,
  areaOf,
  changeActivity,
  changeCamp,
  changeUnit,
  setContainers,
  unitsAt,
} from "../../src/modes/candor/rules/forces";
import { answerWith } from "../../src/modes/candor/rules/report";
import { OPTIONS, type Options } from "../../src/modes/candor/setup/options";
import { DEFAULT_SETTINGS, type Players } from "../../src/modes/candor/setup/settings";
import {
  type AreaId,
  type Berth,
  census,
  type Posting,
  type Side,
  type Unit,
  type UnitType,
} from "../../src/modes/candor/setup/units";
import type { Candor } from "../../src/modes/candor/view";
import type { Area, World } from "../../src/modes/candor/world";
import { submit } from "../../src/shell/gm/corrections";
import { claimsIn } from "../../src/shell/messages/claims";
import { freeze, reasonOf, valueOf } from "../engine/kit";
import { loadedDice } from "../engine/loaded-dice";

export class Trial {
  readonly session: Session<Candor>;
  /** What the last answer logged. */
  news: string[] = [];

  /** Unless the options say otherwise, each fleet is only its flagship. */
  constructor(players: Players = "both", options: Partial<Options> = {}, faces: number[] = []) {
    this.session = newCandor({
      ...DEFAULT_SETTINGS,
      players,
      options: { ...OPTIONS.defaults, fleetRolls: 0, fleetDice: 0, ...options },
    });
    this.session.seed([1]);
    this.rig(faces).answer(HOST, "design", { pick: "start" });
  }

  get world(): World {
    return this.session.state.world;
  }

  get briefing(): Briefing {
    const { briefing } = this.session.view(GM).game;
    if (!briefing) throw new Error("No battle is open.");
    return briefing;
  }

  rig(faces: readonly number[]): this {
    if (faces.length > 0) this.session.state.dice = loadedDice(faces.map((face) => [6, face]));
    return this;
  }

  /** Changes the position behind the rules' back. */
  arrange(change: (world: World) => unknown): this {
    change(this.world);
    this.session.hold()();
    return this;
  }

  /** Replaces a side's units in one place. A number after a unit gives it that many cards. */
  put(side: Side, at: Posting, ...units: (UnitType | number)[]): this {
    return this.arrange((world) => {
      world.units = world.units.filter((unit) => unit.side !== side || unit.at !== at);
      for (const item of units) {
        if (typeof item === "string") addUnits(world, side, at, item, 1);
        else
          changeUnit(world, {
            ...world.units[world.units.length - 1],
            cards: Array.from({ length: item }, () => ({ kind: "weapon" })),
          });
      }
    });
  }

  stock(side: Side, area: AreaId, containers: number): this {
    return this.arrange((world) => setContainers(world, area, side, containers));
  }

  berth(side: Side, fleet: Berth): this {
    return this.arrange((world) => changeCamp(world, side, { fleet }));
  }

  idOf(side: Party, verb: string): string {
    return this.session.view(side).prompts.find(({ id }) => id === verb || id.startsWith(`${verb}:`))?.id ?? verb;
  }

  offer(side: Party, verb: string, answer: Answer): Verdict<Candor> {
    freeze(this.session.state);
    return submit(this.session, side, this.idOf(side, verb), { confirmed: true, ...answer }, 20000);
  }

  answer(side: Party, verb: string, answer: Answer): this {
    const verdict = this.offer(side, verb, answer);
    if (!verdict.ok) throw new Error(verdict.reason);
    this.news = verdict.news.map((entry) => describe(entry));
    return this;
  }

  pick(side: Party, verb: string, pick = verb): this {
    return this.answer(side, verb, { pick });
  }

  refusal(side: Party, verb: string, pick = verb): string {
    return reasonOf(this.offer(side, verb, { pick }));
  }

  options(side: Party, verb: string): string[] {
    return optionsOf(this.session.view(side).prompts.find(({ id }) => id === this.idOf(side, verb))?.question).map(
      ({ label }) => label,
    );
  }

  /** Rolls the side's REP, and gives it this many actions whatever fell. */
  begin(side: Side, actions = 3): this {
    return this.pick(side, "roll").arrange((world) => changeActivity(world, side, { actions }));
  }

  /** The admiral takes the Empire over, and has these actions with these dice. The Alliance is then to roll. */
  admiral(actions: number, faces: number[]): this {
    return this.begin("empire", actions).rig(faces).pick("empire", "command", "admiral");
  }

  /** Two players' turn, in which each fleet makes the move that is given for it. */
  turn(moves: Partial<Record<Side, string>> = {}): this {
    for (const side of ["empire", "rebels"] as const) {
      this.begin(side);
      if (moves[side] !== undefined) this.pick(side, "move", moves[side]);
      this.pick(side, "pass");
    }
    return this;
  }

  file(side: Side, words: string): Verdict<Candor> {
    return this.offer(
      side,
      "report",
      answerWith(valueOf(readReport(this.briefing, claimsIn(words.split(" "), FATE_KEYS), "rebels"))),
    );
  }

  /** The Empire reports in words, and the Alliance confirms. */
  report(words: string): this {
    const verdict = this.file("empire", words);
    if (!verdict.ok) throw new Error(verdict.reason);
    return this.pick("rebels", "confirm");
  }

  units(side: Side, at: Posting): readonly Unit[] {
    return unitsAt(this.world, side, at);
  }

  census(side: Side, at: Posting): string {
    return census(this.units(side, at)).join(", ");
  }

  area(id: AreaId): Area {
    return areaOf(this.world, id);
  }

  awaited(): string[] {
    return this.session.awaitedDecisions().map(({ prompt }) => prompt.id);
  }

  log(): string[] {
    return valueOf(this.session.history(GM)).map((entry) => describe(entry));
  }
}
