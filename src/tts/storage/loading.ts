// Which campaign is on the table: the one that was saved, a checkpoint of it, or one out of an archive.
import type { Kinds } from "../../engine/game";
import { PUBLIC } from "../../engine/prompt";
import { type Loaded, loadSave } from "../../engine/save";
import { inspection } from "../../engine/save/damage";
import { type Fallback, lastGood } from "../../engine/save/last-good";
import { accept, refuse, type Result } from "../../lib/result";
import { harmless, trimmed } from "../../lib/text";
import type { Mode } from "../../shell/mode";
import { Fixtures } from "../board/fixtures";
import { runBots } from "../bot-driver";
import { Campaign, type TableState } from "../campaign";
import { announce, warn } from "../chat";
import { Panels } from "../panels/panels";
import { passTime } from "../publish";
import { returnToOwnSeats, reviewSeats, welcome } from "../seating";
import { isHost } from "../seats";
import { stirDice } from "../seeds";
import { ARCHIVE } from "../tags";
import { hideArchives } from "./archive";
import { Checkpoints } from "./checkpoints";
import { adviceOn, drawFailure } from "./failure";

const XML_PATIENCE_SECONDS = 30;

function whenXmlLoads(draw: () => void): void {
  Wait.condition(
    draw,
    () => !UI.loading,
    XML_PATIENCE_SECONDS,
    () => {
      announce("The campaign's panels are slow to load. If they do not appear, load the save again.");
      Wait.condition(draw, () => !UI.loading);
    },
  );
}

/** Where a game stands, in public words. */
function lastNews<K extends Kinds>({ session }: Loaded<K>): string {
  const { marks } = session.state.office;
  const entries = session.view(PUBLIC).log.slice(0, 1);
  const after = marks.length > 0 ? [`It dates from after ${marks[marks.length - 1].label}.`] : [];
  return [...after, ...entries.map((entry) => `Its last event: ${session.rules.describe(entry)}`)].join(" ");
}

export class Loader<K extends Kinds> {
  campaign: Campaign<K> | undefined;
  readonly panels = new Panels();
  private readonly fixtures = new Fixtures();
  private readonly checkpoints = new Checkpoints(this.fixtures);
  private fallback: Fallback<K> | undefined;
  /** Those that came with the save are not asked about. */
  private readonly archives = getObjectsWithTag(ARCHIVE);
  private trusted = false;
  private savesFail = false;

  /** `state` is handed back as it came until there is a better one. */
  constructor(
    private readonly mode: Mode<K>,
    private state: string,
  ) {}

  load(): void {
    const { mode, state } = this;
    let loaded: Result<Loaded<K>>;
    if (trimmed(state) !== "") loaded = loadSave(mode.rules, state, true);
    else if (this.checkpoints.all().length > 0) loaded = refuse("The campaign's state is missing from this save.");
    else loaded = accept({ session: mode.fresh(), table: {} });
    const fault = loaded.ok ? this.lay(loaded.value, state) : loaded.reason;
    if (fault !== undefined) this.fail(fault);
  }

  /** Says why the campaign could not be laid out, if it could not. */
  private lay({ session, table }: Loaded<K>, text: string): string | undefined {
    this.campaign?.retire();
    this.campaign = undefined;
    this.trusted = false;
    try {
      const { mode, panels, fixtures } = this;
      const saved = trimmed(text) === "" || session.state.guessable ? undefined : text;
      if (session.state.guessable) stirDice(session);
      const campaign = new Campaign(mode, session, table as TableState, saved, panels, fixtures);
      returnToOwnSeats(campaign, Player.getPlayers());
      reviewSeats(campaign, "load");
      campaign.drawBoard();
      hideArchives(campaign);
      this.campaign = campaign;
      this.state = text;
      whenXmlLoads(() => this.show(campaign, text));
      return undefined;
    } catch (fault) {
      return `The saved campaign could not be laid out: ${fault as string}`;
    }
  }

  private show(campaign: Campaign<K>, text: string): void {
    campaign.guarded(() => {
      // Another campaign, or the notice of a failed load, may have had the screen.
      campaign.screens.clear();
      campaign.panelsReady = true;
      campaign.drawPanels();
      this.inspect(campaign, text, inspection(campaign.session, this.checkpoints.checked()));
      for (const player of Player.getPlayers()) welcome(campaign, player);
      campaign.writeRules();
      passTime(campaign);
      runBots(campaign);
      campaign.warmUp();
    });
  }

  /** A little each frame. Until the whole text is known to be sound, the old checkpoints stay. */
  private inspect(campaign: Campaign<K>, text: string, next: () => boolean | undefined): void {
    Wait.frames(() => {
      if (this.campaign !== campaign) return;
      const sound = next();
      if (sound === undefined) return this.inspect(campaign, text, next);
      if (sound) {
        if (campaign.begun()) this.checkpoints.loaded(campaign.session, text);
        this.trusted = true;
        return;
      }
      campaign.screens.clear();
      campaign.retire();
      this.campaign = undefined;
      this.state = text;
      this.fail(
        "The saved campaign is damaged: its words, an old page of its log or a copy of an earlier turn cannot be read.",
      );
    }, 1);
  }

  private fail(cause: string): void {
    const reason = harmless(cause);
    hideArchives();
    this.fallback = lastGood(this.mode.rules, this.state, this.checkpoints.all());
    const offer = this.fallback && lastNews(this.fallback.loaded);
    announce(`${reason} ${adviceOn(offer)}`);
    whenXmlLoads(() => {
      if (!this.campaign) drawFailure(this.panels, reason, offer);
    });
  }

  /** The state that did not load stays in the save, in a vault. */
  private replace(loaded: Loaded<K>, text: string, news: string): void {
    if (!this.campaign) this.checkpoints.keepUnread(this.state);
    announce(news);
    const fault = this.lay(loaded, text);
    if (fault !== undefined) this.fail(fault);
  }

  resume(player: Player): void {
    const { fallback } = this;
    if (this.campaign) return warn(player, "The campaign has loaded, so there is nothing to resume.");
    if (!fallback) return warn(player, "This save has no checkpoint that can be read.");
    if (!player.host) return warn(player, "Only the host can resume from a checkpoint.");
    const question = `Go on from the checkpoint? ${lastNews(fallback.loaded)} Save under a new name afterwards.`;
    player.showConfirmDialog(question, () => {
      if (!this.campaign)
        this.replace(fallback.loaded, fallback.text, "The campaign goes on from its last checkpoint.");
    });
  }

  /** Clears the table after a finished campaign. */
  beginAnew(player: Player): void {
    const isOver = (): boolean => this.campaign?.view(PUBLIC).ending !== undefined;
    if (!isOver()) return warn(player, "This campaign is not over.");
    if (!isHost(player)) return warn(player, "The host or the game master starts a new campaign.");
    player.showConfirmDialog(
      "Clear the table for a new campaign? This one is kept only if you have saved the game.",
      () => {
        if (isOver())
          this.replace({ session: this.mode.fresh(), table: {} }, "", "The table is ready for a new campaign.");
      },
    );
  }

  /** An archive has come to the table. It never takes the place of a campaign in progress. */
  unpack(archive: GObject): void {
    const host = Player.getPlayers().find((player) => player.host);
    const text = (archive.script_state as string | undefined) ?? "";
    hideArchives(this.campaign);
    if (!host || this.archives.includes(archive) || (this.campaign?.begun() && text === this.campaign.save())) return;
    const busy = "A campaign is in progress here. Load a fresh copy of the mod, and spawn the archive there.";
    if (this.campaign?.begun()) return warn(host, busy);
    const loaded = loadSave(this.mode.rules, text);
    if (!loaded.ok) return warn(host, `That archive cannot be opened. ${loaded.reason}`);
    host.showConfirmDialog(`Put the archive's campaign on this table? ${lastNews(loaded.value)}`, () => {
      if (this.campaign?.begun()) return warn(host, busy);
      if (!archive.isDestroyed()) archive.destruct();
      this.replace(loaded.value, text, "The campaign has been unpacked from its archive.");
    });
  }

  /** A save that cannot be written leaves the last one standing. */
  save(): string {
    const { campaign } = this;
    if (!campaign) return this.state;
    try {
      const text = campaign.save();
      if (text !== this.state && this.trusted && campaign.begun()) this.checkpoints.saved(campaign.session, text);
      [this.state, this.savesFail] = [text, false];
    } catch (fault) {
      const cause = harmless(`${fault as string}`);
      if (!this.savesFail)
        announce(
          `The latest moves cannot be saved, so saves hold an earlier moment. Undo them, and report this: ${cause}`,
        );
      this.savesFail = true;
    }
    return this.state;
  }
}
