// The panels on the screen: each copy that has been drawn, and who sees the ones that all share.
import { emptyRecord, keysOf } from "../../lib/native";
import type { Element, Panel } from "../../shell/ui/components/part";
import { ART_MARK, EVERYONE, panelId } from "./copies";
import { draw, mount, wipe, type Control, type Mounted } from "./mounted";
import { planOf } from "./plan";

export class Panels {
  readonly controls = emptyRecord<Control>();
  private readonly mounted = emptyRecord<Mounted>();
  private viewers = emptyRecord<string>();
  private art?: boolean;

  /** Ask only once the XML has loaded. */
  hasArt(): boolean {
    this.art ??= (UI.getAttribute(ART_MARK, "id") as string | undefined) === ART_MARK;
    return this.art;
  }

  /** Without props the panel is hidden, and its buttons do nothing. */
  draw<P>(panel: Panel<P>, copy: string, props: P | undefined): void {
    const id = panelId(panel.id, copy);
    let mounted = this.mounted[id];
    if (mounted?.props === props) return;
    if (!mounted) {
      const art = this.hasArt();
      const surface = { send: UI.setAttributes, panel: panel.id, copy, id, art, now: 0, controls: this.controls };
      mounted = mount(surface, planOf(panel.root as Element<unknown>, art ? "art" : "plain"), 0);
      this.mounted[id] = mounted;
    }
    mounted.surface.now = Time.time;
    draw(mounted, props);
  }

  /** `viewers` is a list of colours. TTS takes an empty one for everyone, so that must not be given. */
  showTo({ id }: { id: string }, viewers: string): void {
    if (this.viewers[id] !== viewers) UI.setAttribute(panelId(id, EVERYONE), "visibility", viewers);
    this.viewers[id] = viewers;
  }

  /** Hides everything. The next drawing sends all that it shows. */
  clear(): void {
    this.viewers = emptyRecord();
    for (const id of keysOf(this.mounted)) wipe(this.mounted[id] as Mounted);
  }
}
