// Decides what the table posts to Discord: each result, each round's digest, and who is awaited.
import type { Entry, Kinds } from "../../engine/game";
import { GM, PUBLIC } from "../../engine/prompt";
import { textSum } from "../../lib/checksum";
import { today } from "../../lib/dates";
import { writeAsciiJson } from "../../lib/json-write";
import { lastOf } from "../../lib/memo";
import { counted } from "../../lib/text";
import { awaitedNews, digestOf, plainText, type NewsLine } from "../../shell/news/digest";
import { postsOf, readAddress } from "../../shell/news/discord";
import type { Campaign } from "../campaign";
import { tell, warn } from "../chat";
import { playerWith } from "../seats";
import { VAULTS } from "../tags";
import { Outbox, type Keeper, type MarkedPost } from "./outbox";

/** Who is awaited changes with every click of a turn, so it is posted once the table has been still for so long. */
const STILL_SECONDS = 3;

class NewsDesk<K extends Kinds> {
  outbox: Outbox | undefined;
  private readonly keeper: Keeper;
  private changes = 0;
  private matters = "";
  private hasPosted = false;

  constructor(private readonly campaign: Campaign<K>) {
    const vault = campaign.fixtures.get(VAULTS.webhook);
    this.keeper = {
      store: (text) => {
        if (vault) vault.script_state = text;
      },
      report: (reason) => {
        for (const player of Player.getPlayers().filter((own) => this.mayManage(own)))
          warn(player, `The news was not posted. ${reason} The game goes on. Type !discord to send it again.`);
      },
    };
    this.outbox = Outbox.stored((vault?.script_state as string | undefined) ?? "", this.keeper);
  }

  mayManage(player: Player): boolean {
    return player.host === true || this.campaign.seats.roleOf(player) === GM;
  }

  setAddress(address: string | undefined): void {
    this.outbox?.close();
    this.keeper.store("");
    this.outbox = address === undefined ? undefined : new Outbox({ address, marks: [], unsent: [] }, this.keeper);
  }

  /** `what` tells this news from any other, and is the same whenever the same thing is played again. */
  private marked(what: string, lines: readonly NewsLine[]): MarkedPost[] {
    const sum = textSum(writeAsciiJson([this.campaign.session.state.id, what]));
    return postsOf(lines).map((post, page) => ({ ...post, mark: `${sum + page}` }));
  }

  private post(what: string, lines: readonly NewsLine[]): void {
    this.outbox?.add(this.marked(what, lines));
    this.hasPosted = true;
  }

  postDigest(sinceThen: boolean): void {
    const { session, mode } = this.campaign;
    const digest = digestOf(session, mode.messages, sinceThen);
    if (digest.ok) this.post(plainText(digest.value), digest.value);
  }

  postAll(player: Player): void {
    const { outbox } = this;
    const before = outbox?.waiting();
    this.postDigest(true);
    this.postAwaited();
    if (outbox?.waiting() === before) tell(player, "Nothing has changed since the last digest, so nothing is posted.");
  }

  /** Those who sit at the table are told there, so this goes out only with other news or for someone who is away. */
  postAwaited(): void {
    const { session, seats } = this.campaign;
    const { parties, matters, lines } = awaitedNews(session, today());
    if (this.hasPosted || parties.some((party) => seats.playersOf(party).length === 0)) this.post(matters, lines);
    this.hasPosted = false;
  }

  take(news: readonly Entry<K["event"]>[], undone: boolean): void {
    const { session, mode } = this.campaign;
    const { weightOf } = mode.messages;
    const told = news.filter((entry) => entry.audience === PUBLIC && (undone || session.state.recent.includes(entry)));
    const results = told.filter(
      (entry) => weightOf(entry) === "result" || (entry as { back?: string }).back !== undefined,
    );
    const lines = results.map((entry) => ({ text: session.rules.describe(entry) }));
    // The same words may be true twice, as when a planet changes hands again.
    const round = session.state.recent.filter((entry) => weightOf(entry) === "round").pop();
    const what = `${round && !told.includes(round) ? session.rules.describe(round) : ""} ${plainText(lines)}`;
    if (undone && lines.length > 0) {
      this.outbox?.forget(this.marked(what, lines).map(({ mark }) => mark));
      this.post(`${Time.time} ${what}`, [{ text: "Taken back:", style: "heading" }, ...lines]);
    } else if (lines.length > 0) this.post(what, lines);
    const over = session.rules.ending(session.state.world) !== undefined;
    if (!undone && (over || told.some((entry) => weightOf(entry) === "round"))) this.postDigest(false);
    // Not even the time of a post may tell of something that was done in secret.
    const { matters } = awaitedNews(session, today());
    if (told.length === 0 && matters === this.matters) return;
    const change = ++this.changes;
    this.matters = matters;
    Wait.time(() => change === this.changes && this.postAwaited(), STILL_SECONDS);
  }
}

const deskOf = lastOf((campaign: Campaign<Kinds>) => new NewsDesk(campaign));

/** Call after each change. The posts are made a frame later, so that a click neither waits for them nor fails with them. */
export function postNews<K extends Kinds>(
  campaign: Campaign<K>,
  news: readonly Entry<K["event"]>[],
  undone: boolean,
): void {
  const desk = deskOf(campaign as unknown as Campaign<Kinds>);
  if (desk.outbox && campaign.begun()) Wait.frames(() => desk.take(news, undone), 1);
}

/** The box is never filled in, not even with a refused address. */
function askForAddress(desk: NewsDesk<Kinds>, player: Player, again: (run: (player: Player) => void) => void): void {
  player.showInputDialog("Paste the Discord webhook's address. Anyone who has this save can read it", "", (typed) =>
    again((now) => {
      const address = readAddress(typed);
      if (!address.ok) return warn(now, address.reason);
      desk.setAddress(address.value);
      tell(now, "The webhook is set. The news goes to that channel from now on.");
      desk.postAll(now);
    }),
  );
}

export function manageWebhook<K extends Kinds>(campaign: Campaign<K>, player: Player): void {
  const desk = deskOf(campaign as unknown as Campaign<Kinds>);
  const [steam, color] = [player.steam_id, player.color];
  // A dialog stays open for as long as its player likes.
  const again = (run: (player: Player) => void): void => {
    const now = playerWith(steam, color);
    if (now && desk.mayManage(now)) campaign.guarded(() => run(now));
    else if (now) warn(now, "Only the host or the game master can have the news posted to Discord.");
  };
  again(() => {
    const { outbox } = desk;
    if (!outbox) return askForAddress(desk, player, again);
    const unsent = outbox.unsent.length;
    const choices: [label: string, run: (player: Player) => void][] = [
      [`Send ${counted(unsent, "unsent post")} again`, () => outbox.sendAgain()],
      ["Post the digest now", (now) => desk.postAll(now)],
      ["Change the webhook", (now) => askForAddress(desk, now, again)],
      ["Stop posting, and forget the webhook", () => desk.setAddress(undefined)],
    ];
    const labels = choices.slice(unsent > 0 ? 0 : 1).map(([label]) => label);
    player.showOptionsDialog("A Discord webhook is set", labels, 1, (picked) =>
      again((now) => choices.find(([label]) => label === picked)?.[1](now)),
    );
  });
}
