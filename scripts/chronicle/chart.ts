// One of a story's measures over time, as SVG.
import { markup, type Markup } from "./html";
import type { Story } from "./story";

const DASHES = ["none", "7 4", "2 4", "10 4 2 4"];

export function chartOf(story: Story, measure: number): Markup {
  const { chapters, camps } = story;
  const series = camps.map((_camp, camp) => chapters.map(({ figures }) => figures[measure]?.[camp] ?? 0));
  const most = series.flat().reduce((a, b) => Math.max(a, b), 1);
  const across = (at: number): number => 44 + (at * 300) / Math.max(1, chapters.length - 1);
  const up = (value: number): number => 130 - (Math.max(0, value) * 118) / most;
  const lines = series.map((values, camp) => {
    const points = values.map((value, at) => markup`${across(at)},${up(value)} `);
    const [color, last] = [camps[camp].color, values.length - 1];
    return markup`<polyline points="${points}" stroke="${color}" stroke-dasharray="${DASHES[camp % DASHES.length]}"/><circle cx="${across(last)}" cy="${up(values[last])}" r="3" fill="${color}"/>`;
  });
  const key = camps.map(
    ({ name, color }, camp) => markup`<span style="color:${color}">${name} ${series[camp].at(-1)}</span> `,
  );
  return markup`<figure><figcaption><b>${story.measures[measure]}</b> ${key}</figcaption><svg role="img" aria-label="${story.measures[measure]} over time" viewBox="0 0 360 152"><path class="axes" d="M44 8V130H348"/><text class="end" x="38" y="16">${most}</text><text class="end" x="38" y="133">0</text><text class="start" x="44" y="147">${chapters[0].label}</text><text class="end" x="348" y="147">${chapters.at(-1)?.label}</text>${lines}</svg></figure>`;
}
