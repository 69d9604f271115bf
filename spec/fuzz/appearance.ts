// All that a game shows to one viewer, as data that can be compared.
import { storyOf } from "../../scripts/chronicle/chronicle";
import type { Kinds } from "../../src/engine/game";
import { type Party, type Prompt, PUBLIC } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import type { View } from "../../src/engine/view";
import { correctionPrompts, proposalPrompt } from "../../src/shell/gm/corrections";
import { debtsText } from "../../src/shell/gm/deadlines";
import { ordersFor } from "../../src/shell/messages/orders";
import type { Mode } from "../../src/shell/mode";
import { awaitedNews, digestOf } from "../../src/shell/news/digest";
import type { Action, Draft } from "../../src/shell/ui/action";
import type { SeatDisplay } from "../../src/shell/ui/display";
import type { Screen } from "../../src/shell/ui/screen";
import type { Sheet } from "../../src/shell/ui/sheet";
import { TODAY } from "./referee";

/** How many tabs and half-made choices are opened. */
const DRAFTS = 24;

function actionsIn({ left, right, prompt, hand = [] }: SeatDisplay): Action[] {
  const rowsOf = (sheet: Sheet | undefined) =>
    sheet ? [sheet.tabs ?? [], ...(sheet.foot ?? []), ...(sheet.head ?? []), ...sheet.body] : [];
  const rows = [...rowsOf(right), ...rowsOf(left), prompt?.buttons ?? [], ...(prompt?.rows ?? []), hand];
  return rows.flat().flatMap(({ action }) => action ?? []);
}

/** Each panel, under each draft that its buttons lead to, with the texts that they hand out. */
function panelsOf<K extends Kinds>(
  { presenter }: Mode<K>,
  session: Session<K>,
  viewer: Party,
  view: View<K>,
  corrections: readonly Prompt[],
): unknown[] {
  const drafts = new Map<string, Draft>([["{}", {}]]);
  const seen: unknown[] = [];
  const handedOut = new Set<string>();
  const motion = proposalPrompt(session, viewer, TODAY);
  for (const draft of drafts.values()) {
    const screen = {
      view,
      draft,
      seated: () => [],
      maySit: () => false,
      people: () => [],
      corrections: () => corrections,
      motion,
      dues: [],
    } as unknown as Screen<K>;
    const display = presenter.seat(screen);
    seen.push(display);
    if (viewer === PUBLIC) seen.push(presenter.status(screen), presenter.setup(screen));
    for (const action of actionsIn(display)) {
      if (action.kind === "draft" && drafts.size < DRAFTS) {
        const next = { ...draft, ...action.values };
        drafts.set(JSON.stringify(next), next);
      }
      if ((action.kind !== "document" && action.kind !== "dispatch") || handedOut.has(JSON.stringify(action))) continue;
      handedOut.add(JSON.stringify(action));
      seen.push(action.kind === "document" ? presenter.document(view, action) : presenter.parcel(view, action.id));
    }
  }
  return seen;
}

export function appearanceOf<K extends Kinds>(mode: Mode<K>, session: Session<K>, viewer: Party): object {
  const { presenter, messages, rules } = mode;
  const view = session.view(viewer);
  const board = presenter.board(session.view(PUBLIC), "art");
  const pieces = [board.pieces, ...(board.groups ?? []), ...(board.closeUps ?? []).map((own) => own.pieces)].flat();
  const history = session.history(viewer);
  const corrections = correctionPrompts(session, viewer, TODAY);
  return {
    view,
    history,
    log: history.ok && history.value.map((entry) => rules.describe(entry)),
    corrections,
    orders: ordersFor(session, messages, viewer, TODAY),
    news: viewer === PUBLIC && [digestOf(session, messages, true), awaitedNews(session, TODAY)],
    debts: debtsText(session, TODAY),
    secrets: rules.sides.includes(viewer) && presenter.secrets?.(view),
    reach: pieces.filter(({ mover }) => mover === viewer).map(({ id }) => presenter.reach(view, id)),
    // The board and the notebook are the same for everyone.
    table: viewer === PUBLIC && { pieces, lines: board.lines(), notebook: presenter.notebook(view) },
    chronicle: storyOf(session as unknown as Session<Kinds>, viewer),
    panels: panelsOf(mode, session, viewer, view, corrections),
  };
}
