// Games between bots, stopped at a moment worth looking at and put on a table.
import { seeded } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import type { Party } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { playOnce } from "../../src/shell/bots/turns";
import type { Person } from "../../src/testing/standin/person";
import { Table } from "../../src/testing/standin/table";
import { modeNamed } from "../build/modes";
import { walkSave } from "./looks";

const SEEDS = 40;
/** Long enough for broadcasts to fade. */
const PAUSE = 8;

export class BotGame<K extends Kinds = Kinds> {
  readonly session: Session<K>;
  answers = 0;
  private readonly dice;

  constructor(
    private readonly mode: string,
    private readonly campaign: string | undefined,
    seed: number,
  ) {
    const { plan, start } = modeNamed(mode);
    const session = plan(campaign).fresh();
    session.seed([seed]);
    start(session);
    this.session = session as unknown as Session<K>;
    this.dice = seeded([seed]);
  }

  /** The first game that comes to such a moment within so many answers. No fixed seed would outlast a change to the bots. */
  static reaching<K extends Kinds>(
    mode: string,
    wanted: (session: Session<K>) => boolean,
    { campaign, answers = Infinity }: { campaign?: string; answers?: number } = {},
  ): BotGame<K> {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const game = new BotGame<K>(mode, campaign, seed);
      if (game.playUntil(() => game.answers > answers || wanted(game.session)) && game.answers <= answers) return game;
    }
    throw new Error(`None of ${SEEDS} games of ${mode} came to the moment that was wanted.`);
  }

  /** False if the game ends first. */
  playUntil(wanted: () => boolean): boolean {
    const { bots } = modeNamed(this.mode);
    const session = this.session as unknown as Session<Kinds>;
    const players = session.rules.sides.map(() => bots.strategist ?? bots.random);
    while (!wanted()) {
      if (session.rules.ending(session.state.world) || !playOnce(session, players, this.dice)) return false;
      this.answers++;
    }
    return true;
  }

  /** A person in each of these roles, the first of whom is the host. */
  seat(...roles: [role: Party, name: string][]): { table: Table; people: Person[] } {
    const { mode, campaign } = this;
    const { seats } = modeNamed(mode).mode;
    const [host, ...others] = roles.map(([role, name]) => ({
      name,
      color: seats.find((seat) => seat.role === role)?.colors[0],
    }));
    const table = new Table(walkSave({ mode, campaign, session: this.session as unknown as Session<Kinds> }), { host });
    const people = [table.host, ...others.map((other) => table.letIn(other))];
    settle(table);
    return { table, people };
  }
}

/** Lets the screen come to rest, and fails if a script has. */
export function settle(table: Table): void {
  table.wait(PAUSE);
  if (table.errors().length > 0) throw new Error(table.errors().join("\n"));
}
