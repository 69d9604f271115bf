// A campaign on the table: its game, its people, and the drawing of both.
import { askedOf, sideOfParty } from "../engine/commanders";
import type { Kinds } from "../engine/game";
import type { Person } from "../engine/gm-records";
import { HOST, type Party, PUBLIC } from "../engine/prompt";
import type { RoleHolder } from "../engine/role-holders";
import { SaveWriter } from "../engine/save";
import type { Session } from "../engine/session";
import type { View } from "../engine/view";
import { distinctBy, sortedBy } from "../lib/collections";
import { today } from "../lib/dates";
import { lastOf } from "../lib/memo";
import { emptyRecord } from "../lib/native";
import { harmless } from "../lib/text";
import { correctionPrompts, proposalPrompt } from "../shell/gm/corrections";
import { debtsOf, dueLine } from "../shell/gm/deadlines";
import type { Mode } from "../shell/mode";
import type { Screen } from "../shell/ui/screen";
import type { Fixtures } from "./board/fixtures";
import { allModels } from "./board/models";
import { Pieces } from "./board/pieces";
import { Scene } from "./board/scene";
import { announce } from "./chat";
import { writeNotebook } from "./notebook";
import { EVERYONE, HOSTS, SPECTATORS } from "./panels/copies";
import { Drafts, type SavedDraft } from "./panels/drafts";
import type { Panels } from "./panels/panels";
import { Screens } from "./panels/screens";
import { Redrawing, type Step } from "./redrawing";
import { nameOf, Seats } from "./seats";
import { zoneMemo } from "./tags";
import { Figures } from "./thinking";

/** What the table saves beside the game. */
export interface TableState {
  readonly members?: readonly RoleHolder[];
  readonly drafts?: readonly SavedDraft[];
}

const tableState = lastOf((members: readonly RoleHolder[], drafts: Drafts, _version: object): TableState => ({
  members,
  drafts: drafts.saved(),
}));

export class Campaign<K extends Kinds> {
  readonly seats: Seats;
  readonly drafts: Drafts;
  readonly pieces: Pieces;
  readonly screens: Screens<K>;
  readonly scene: Scene<K> = new Scene(this);
  /** Until the XML has loaded, writes to it are lost. */
  panelsReady = false;
  /** Called after each change to the game has been shown. */
  onPublished?: (this: void) => void;
  private retired = false;
  private readonly figures = new Figures(this, () => this.drawInTurn(undefined, false));
  private readonly redrawing = new Redrawing((step) => this.drawLate(step));
  private jobs: readonly (() => void)[] = [];
  private readonly writer: SaveWriter<K>;
  private views = emptyRecord<View<K>>();

  /** `saved` is the text that the campaign was loaded from, and stands until something changes. */
  constructor(
    readonly mode: Mode<K>,
    readonly session: Session<K>,
    table: TableState,
    private saved: string | undefined,
    readonly panels: Panels,
    readonly fixtures: Fixtures,
  ) {
    this.seats = new Seats(
      mode.seats,
      table.members ?? [],
      () => this.begun(),
      () => session.state.office.rulings,
      () => session.commanders(),
    );
    session.seated = () => this.seats.bound;
    this.drafts = new Drafts(table.drafts ?? []);
    this.pieces = new Pieces(this.fixtures, (side) => this.seats.attending(side).map(({ color }) => color));
    this.writer = new SaveWriter(session);
    this.screens = new Screens(this);
  }

  /** Another campaign takes the table. This one's open dialogs and timers then do nothing. */
  retire(): void {
    [this.retired, this.panelsReady] = [true, false];
  }

  /** Every event and callback runs in here. An error at any point puts the game, the seats and the drafts back. */
  guarded(run: () => void): void {
    if (this.retired) return;
    const { session, seats, drafts, saved } = this;
    const [putBack, bound, drafted] = [session.hold(), seats.bound, drafts.byCopy];
    try {
      run();
    } catch (fault) {
      putBack();
      seats.restore(bound);
      drafts.byCopy = drafted;
      this.changed(true);
      this.saved = saved;
      announce(`The mod hit a fault, so nothing was changed. Please report it: ${harmless(`${fault as string}`)}`);
      this.redraw();
    }
  }

  /** The same, in a later frame in which nothing is drawn. */
  later(work: () => void): void {
    this.redrawing.later(() => this.guarded(work));
  }

  /** For a step of drawing that was put off. The change that it shows stands, whatever happens. */
  private drawLate(step: Step): void {
    if (this.retired) return;
    try {
      step();
    } catch (fault) {
      this.seats.restore(this.seats.bound);
      announce(`The mod hit a fault in drawing the table. Please report it: ${harmless(`${fault as string}`)}`);
      this.redraw();
    }
  }

  /** What was half drawn is unknown, so all is drawn anew. */
  private redraw(): void {
    this.screens.clear();
    this.pieces.forget();
    this.drawAll();
  }

  begun(): boolean {
    return this.mode.rules.begun(this.session.state.world);
  }

  view(viewer: Party): View<K> {
    const known = this.views[viewer];
    if (known) return known;
    // A side's commanders share most of their view.
    const side = sideOfParty(viewer);
    return (this.views[viewer] =
      side === viewer ? this.session.view(side) : this.session.viewWithin(this.view(side), viewer));
  }

  /** Call after any change to the game, the seats or a draft. */
  changed(game: boolean): void {
    this.saved = undefined;
    if (game) this.views = emptyRecord();
  }

  save(): string {
    this.saved ??= this.writer.write(tableState(this.seats.bound, this.drafts, this.drafts.byCopy));
    return this.saved;
  }

  /** The copy of the panels that holds this player's draft. While the campaign is designed, the host's. */
  copyFor(player: Player): string {
    if (!this.begun() && this.mayUse(player, HOSTS)) return HOSTS;
    return this.seats.roleOf(player) === PUBLIC ? SPECTATORS : player.color;
  }

  /** TTS does not check that the sender of a click could see the control. */
  mayUse(player: Player, copy: string): boolean {
    if (copy === HOSTS) return player.host === true || player.color === "Black";
    if (copy === EVERYONE) return true;
    return copy === (this.seats.roleOf(player) === PUBLIC ? SPECTATORS : player.color);
  }

  partyFor(player: Player, copy: string): Party {
    if (copy === HOSTS || copy === EVERYONE) return this.mayUse(player, HOSTS) ? HOST : PUBLIC;
    return this.seats.roleOf(player);
  }

  screen(viewer: Party, copy: string): Screen<K> {
    const seated = (role: Party): string[] => this.seats.playersOf(role).map((player) => nameOf(player));
    const { session } = this;
    const now = today();
    const people = (): Person[] => {
      const here = Player.getPlayers().map((player) => ({ steam: player.steam_id ?? "", name: nameOf(player) }));
      return distinctBy([...here, ...this.seats.members()], ({ steam }) => steam);
    };
    const debts = session.state.office.dues.length === 0 ? [] : debtsOf(session);
    return {
      view: this.view(viewer),
      draft: this.drafts.of(copy),
      seated,
      maySit: (role) => Player.getPlayers().some((player) => player.color === copy && this.seats.maySit(player, role)),
      people,
      models: allModels,
      whenKnown: (subject, work) => this.figures.of(subject, work),
      corrections: () => correctionPrompts(session, viewer, now),
      motion: proposalPrompt(session, viewer, now),
      dues: distinctBy(
        sortedBy(
          debts.filter(({ due }) => due !== undefined),
          (debt) => (askedOf(debt) === viewer ? 0 : 1),
        ),
        ({ matter }) => matter.id,
      ).map((debt) => dueLine(debt, now)),
    };
  }

  drawPanels(only?: string): void {
    if (this.panelsReady) this.screens.draw(only);
  }

  drawAll(): void {
    this.drawBoard();
    this.drawPanels();
  }

  /** The map and the panels of `first` come first, and with `atOnce` in this frame. Each other seat has a frame of its own. */
  drawInTurn(first: string | undefined, atOnce: boolean): void {
    const { scene, screens, seats, pieces } = this;
    const others = this.panelsReady ? screens.inUse().filter((copy) => copy !== first) : [];
    const steps: Step[] = [
      () => scene.plan(),
      () => scene.lay(),
      () => {
        if (this.panelsReady) screens.drawFirst(first);
      },
      () => scene.layExtras(),
      ...others.map((copy) => () => seats.whileSeated(() => this.drawPanels(copy))),
      () => pieces.unlockIfDue(),
    ];
    this.redrawing.start(steps, atOnce ? 3 : 0);
  }

  drawBoard(): void {
    this.scene.draw();
  }

  /** Partners see a zone through their team, but only while its owner's seat is taken. */
  assignZones(): void {
    for (const { role, colors } of this.mode.seats) {
      const seated = this.seats.attending(role).map(({ color }) => color);
      this.fixtures.get(zoneMemo(role))?.setValue(colors.find((color) => seated.includes(color)) ?? colors[0]);
    }
  }

  /** Does the mode's jobs, one a frame, in place of any that are left. */
  warmUp(): void {
    const own = this.mode.warmUp?.(this.session.state.world) ?? [];
    const jobs = (this.jobs = this.begun() ? [...this.writer.warmUp(), ...own] : own);
    const next = (at: number): void => {
      if (at >= jobs.length) return;
      this.later(() => {
        if (this.jobs !== jobs) return;
        next(at + 1);
        jobs[at]();
      });
    };
    next(0);
  }

  writeRules(): void {
    writeNotebook(this.mode.presenter.notebook(this.view(PUBLIC)));
  }
}
