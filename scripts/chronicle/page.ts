// The chronicle: one HTML page that fetches nothing.
import { momentsOf } from "../map/galaxy";
import { colorOf } from "../map/place";
import { drawMap } from "../map/poster";
import { definitionsFor } from "../map/shapes";
import { chartOf } from "./chart";
import { Markup, markup } from "./html";
import type { Clash, Roll, Story, Table } from "./story";
import { STYLE } from "./style";

const SCRIPT = new Markup(`
const slider = document.querySelector("input");
const show = () => {
  for (const part of document.querySelectorAll("[data-round]")) part.classList.toggle("past", !part.dataset.round.split(" ").includes(slider.value));
  document.querySelector("output").textContent = document.querySelector("section[data-round]:not(.past)").dataset.label;
};
slider.addEventListener("input", show);
show();`);

/** A map is drawn no smaller than this, so that its names can be read. A wider one scrolls. */
const LEAST_SCALE = 0.46;

/** A cell of so few letters, such as "Round 12", stays on one line. */
const SHORT = 8;

function listOf(lines: readonly string[]): Markup {
  return markup`<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`;
}

function cards(title: string, each: Markup[]): Markup | false {
  return each.length > 0 && markup`<h2>${title}</h2><div class="cards">${each}</div>`;
}

function battleCard(story: Story, { title, forces, outcome, rolled }: Clash, when: string): Markup {
  const sides = forces.map(({ camp, name, units }) => {
    const label = markup`<b style="color:${colorOf(story, camp)}">${name}</b>`;
    return units.length === 0
      ? markup`<div>${label}</div>`
      : markup`<details><summary>${label}</summary>${listOf(units)}</details>`;
  });
  const lines = outcome.length > 0 ? outcome : ["No result is in yet."];
  return markup`<article><h3>${title}</h3><p class="dim">${when}${rolled && markup` <span class="tag">Rolled</span>`}</p>${sides}${lines.map((text) => markup`<p>${text}</p>`)}</article>`;
}

function rollCard(story: Story, { title, camp, entries }: Roll): Markup {
  const careers = entries.map(
    ({ name, note, lines }) =>
      markup`<details><summary>${name} <span class="dim">${note}</span></summary>${listOf(lines)}</details>`,
  );
  return markup`<article><h3 style="color:${colorOf(story, camp)}">${title}</h3>${careers}</article>`;
}

function mapPanel(story: Story): Markup {
  const { width, height, body, key } = drawMap(story, momentsOf(story));
  const entries = key.map(
    ({ symbol, label }) => markup`<li><svg width="26" height="26" viewBox="-16 -16 32 32">${symbol}</svg>${label}</li>`,
  );
  const panel = markup`<div class="panel map"><div class="scroll"><svg role="img" aria-label="The map" viewBox="0 0 ${width} ${height}" style="min-width:${width * LEAST_SCALE}px">${body}</svg></div><ul class="key" aria-label="Key">${entries}</ul></div>`;
  return markup`<svg class="defs" aria-hidden="true">${definitionsFor(panel)}</svg>${panel}`;
}

function replay(story: Story): Markup {
  const { chapters } = story;
  const last = chapters.length - 1;
  const rounds = chapters.map(
    ({ label, events }, at) =>
      markup`<section data-round="${at}" data-label="${label}" class="panel ${at < last && "past"}"><details open><summary>${label}: what happened</summary>${listOf(events)}</details></section>`,
  );
  return markup`<div><label class="slider panel"><output>${chapters[last].label}</output><input type="range" aria-label="Round" min="0" max="${last}" value="${last}"></label>
<div class="replay">${mapPanel(story)}${rounds}</div></div>`;
}

function tableOf(story: Story, { title, head, rows }: Table): Markup | false {
  const body = rows.map(({ camp, cells, colored = 0 }) => {
    const shown = cells.map((cell, at) =>
      camp !== undefined && at === colored ? markup`<b style="color:${colorOf(story, camp)}">${cell}</b>` : cell,
    );
    return markup`<tr>${shown.map((cell, at) => markup`<td${`${cells[at]}`.length <= SHORT && markup` class="short"`}>${cell}</td>`)}</tr>`;
  });
  return (
    rows.length > 0 &&
    markup`<h2>${title}</h2><div class="panel scroll"><table><tr>${head.map((name) => markup`<th>${name}</th>`)}</tr>${body}</table></div>`
  );
}

function fallenOf({ fallen, camps }: Story): Table {
  const rows = fallen.map(({ name, camp, when, where }) => ({
    camp,
    cells: [name, camps.find(({ id }) => id === camp)?.name ?? "", when, where],
  }));
  return { title: "The fallen", head: ["Name", "Side", "When", "Where"], rows };
}

/** `standing` says how things stand. `reader` is named only when the page holds that reader's secrets. */
export function pageOf(story: Story, standing: string, reader?: string): string {
  const { title, chapters, measures, tables = [], veterans = [], secrets = [] } = story;
  const battles = chapters.flatMap(({ label, battles: own }) => own.map((clash) => battleCard(story, clash, label)));
  const charts = measures.map((_name, at) => chartOf(story, at));
  const rolls = veterans.map((roll) => rollCard(story, roll));
  const known = secrets.map((own) => markup`<article><h3>${own.title}</h3>${listOf(own.lines)}</article>`);
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
<p>${standing}</p>
${reader !== undefined && markup`<p class="warn">This copy holds secrets. It is for ${reader} alone.</p>`}
${replay(story)}
${cards("Over time", charts)}
${tables.map((table) => tableOf(story, table))}
${cards("Veterans", rolls)}
${cards("Battles", battles)}
${tableOf(story, fallenOf(story))}
${cards("Secrets", known)}
<script>${SCRIPT}</script>
</html>
`.source;
}
