// What each person has on screen: their seat's own panels, and those that all share.
import type { Kinds } from "../../engine/game";
import { HOST, type Party, PUBLIC } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { View } from "../../engine/view";
import { emptyRecord } from "../../lib/native";
import type { Mode } from "../../shell/mode";
import type { Draft } from "../../shell/ui/action";
import { BANNER, bannerProps } from "../../shell/ui/components/banner";
import { HAND } from "../../shell/ui/components/hand";
import { LEADERS } from "../../shell/ui/components/leaders";
import { LEFT_SHEET, RIGHT_SHEET, SETUP_SHEET } from "../../shell/ui/components/panels";
import { PROMPT_BAR, promptProps } from "../../shell/ui/components/prompt-bar";
import { SUMMARY } from "../../shell/ui/components/summary";
import { TOP_BAR } from "../../shell/ui/components/top-bar";
import type { SeatDisplay, Summary } from "../../shell/ui/display";
import type { Screen } from "../../shell/ui/screen";
import type { Seats } from "../seats";
import { think, type Thinker } from "../thinking";
import { EVERYONE, HOSTS, seatCopies, SPECTATORS, viewersOf } from "./copies";
import type { Panels } from "./panels";

/** The part of a campaign that its screens are drawn from. */
interface Source<K extends Kinds> extends Thinker {
  readonly mode: Mode<K>;
  readonly session: Session<K>;
  readonly seats: Seats;
  readonly panels: Panels;
  readonly scene: { watch(copy: string, closeUp: string | undefined): void };
  screen(viewer: Party, copy: string): Screen<K>;
}

const NOTHING: SeatDisplay = {};
const HIDDEN: SeatDisplay = { shared: "none" };
const NO_DRAFT: Draft = {};
/** TTS takes an empty `visibility` for everyone, and a word that it does not know for nobody. */
const NOBODY = "Nobody";

export class Screens<K extends Kinds> {
  private readonly copies: readonly string[];
  private shown = emptyRecord<SeatDisplay>();
  /** Copies whose player has hidden every panel. That is not saved, so a load brings them back. */
  private readonly hidden = emptyRecord<boolean>();
  /** The reason of the ending whose figures are shown. */
  private summedUp: string | undefined;

  constructor(private readonly source: Source<K>) {
    this.copies = seatCopies(source.mode.seats);
  }

  /** Hides everything. The next drawing sends all that it shows. */
  clear(): void {
    this.source.panels.clear();
    this.shown = emptyRecord();
    this.summedUp = undefined;
    this.share();
  }

  isHidden(copy: string): boolean {
    return this.hidden[copy] === true;
  }

  setHidden(copy: string, hidden: boolean): void {
    this.hidden[copy] = hidden;
    this.draw(copy);
  }

  /** What its seat has on screen now. */
  displayOf(copy: string): SeatDisplay {
    return this.shown[copy] ?? NOTHING;
  }

  draw(only?: string): void {
    if (only === undefined) this.drawShared();
    if (only === undefined || only === HOSTS) this.drawSetup();
    const viewers = this.viewers();
    for (const copy of only === undefined ? this.copies : [only]) this.drawCopy(copy, viewers[copy]);
  }

  /** The panels that all share, the set-up, and one seat's. */
  drawFirst(copy: string | undefined): void {
    this.drawShared();
    this.drawSetup();
    if (copy !== undefined) this.drawCopy(copy, this.viewers()[copy]);
  }

  /** The seats' copies that someone sees, or saw until now. */
  inUse(): string[] {
    const viewers = this.viewers();
    return this.copies.filter((copy) => (viewers[copy] ?? this.shown[copy]) !== undefined);
  }

  private drawSetup(): void {
    const { source } = this;
    const screen = source.mode.rules.begun(source.session.state.world) ? undefined : source.screen(HOST, HOSTS);
    const sheet = screen && source.mode.presenter.setup(screen);
    source.panels.draw(SETUP_SHEET, HOSTS, sheet && SETUP_SHEET.props(sheet, screen.draft));
  }

  private drawCopy(copy: string, viewer: Party | undefined): void {
    const [{ source }, old] = [this, this.shown[copy]];
    if (viewer === undefined && !old) return;
    const screen = viewer === undefined ? undefined : source.screen(viewer, copy);
    const display = screen && (this.hidden[copy] ? HIDDEN : source.mode.presenter.seat(screen));
    this.drawSeat(copy, display ?? NOTHING, screen?.draft ?? NO_DRAFT);
    this.shown[copy] = display;
    if (display !== HIDDEN) source.scene.watch(copy, display?.closeUp);
    if (display?.shared !== old?.shared) this.share();
  }

  /** Whose eyes each copy has. Nothing is drawn for a copy that nobody may see. */
  private viewers(): Record<string, Party | undefined> {
    const { seats } = this.source;
    const viewers = emptyRecord<Party>();
    for (const { color, role } of seats.everyone()) {
      if (role !== PUBLIC) viewers[color] = role;
      else if (!seats.seatOf(color)) viewers[SPECTATORS] = PUBLIC;
    }
    return viewers;
  }

  private drawShared(): void {
    const { source } = this;
    const { panels, mode } = source;
    const screen = source.screen(PUBLIC, EVERYONE);
    panels.draw(TOP_BAR, EVERYONE, mode.presenter.status(screen));
    const { ending } = screen.view;
    if (ending?.reason !== this.summedUp) this.sumUp(screen.view);
  }

  /** The figures of a finished game come from its whole log, which takes some frames to read. */
  private sumUp(view: View<K>): void {
    const { source } = this;
    const { panels, session, mode } = source;
    this.summedUp = undefined;
    if (!view.ending) return panels.draw(SUMMARY, EVERYONE, undefined);
    const figures = (): Summary => {
      const history = session.history(PUBLIC);
      return mode.presenter.summary(view, history.ok ? history.value : []);
    };
    think(source, figures, (thought) => {
      if (!thought) return;
      this.summedUp = view.ending?.reason;
      panels.draw(SUMMARY, EVERYONE, thought.result);
    });
  }

  private drawSeat(copy: string, display: SeatDisplay, draft: Draft): void {
    const { panels, mode } = this.source;
    const { sheet = RIGHT_SHEET } = mode.presenter;
    const { left, right, facing, banner, prompt, hand, leaders, shared } = display;
    const old = this.shown[copy] ?? NOTHING;
    if (banner ?? old.banner)
      panels.draw(BANNER, copy, banner && bannerProps(banner, shared === "summary", panels.hasArt()));
    if (left ?? old.left) panels.draw(LEFT_SHEET, copy, left && LEFT_SHEET.props(left, draft, facing));
    panels.draw(sheet, copy, right && sheet.props(right, draft, facing));
    panels.draw(PROMPT_BAR, copy, prompt && promptProps(prompt));
    if (hand ?? old.hand) panels.draw(HAND, copy, hand);
    if (leaders ?? old.leaders) panels.draw(LEADERS, copy, leaders);
  }

  /** Shows the top bar and the summary to the seats that want them. */
  private share(): void {
    const { panels, mode } = this.source;
    const viewersOfAll = (shared: SeatDisplay["shared"]): string => {
      const wanting = this.copies.filter((copy) => this.shown[copy]?.shared === shared);
      return wanting.length === 0 ? NOBODY : wanting.map((copy) => viewersOf(copy, mode.seats)).join("|");
    };
    panels.showTo(TOP_BAR, viewersOfAll(undefined));
    panels.showTo(SUMMARY, viewersOfAll("summary"));
  }
}
