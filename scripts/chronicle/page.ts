// The chronicle: one HTML page that fetches nothing.
import { PALETTE } from "../../src/shell/ui/palette";
import { chartOf, colorOf, mapOf } from "./drawings";
import { Markup, markup } from "./html";
import type { Clash, Story } from "./story";

const STYLE = new Markup(`
:root{color-scheme:dark}body{margin:0 auto;max-width:1100px;padding:12px 16px 40px;background:${PALETTE.space};color:${PALETTE.text};font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
h1{margin-bottom:0}h1,h2{color:${PALETTE.holo}}h2{border-bottom:1px solid ${PALETTE.frame};margin-top:36px}h3{margin:0;font-size:1em}
.dim{color:${PALETTE.dim}}.warn{color:${PALETTE.warn}}.past{display:none}
.slider{position:sticky;top:0;display:flex;gap:12px;align-items:center;padding:8px 0;background:${PALETTE.space}}
.slider input{flex:1;min-width:0;height:32px;accent-color:${PALETTE.holo}}output{min-width:6em;font-weight:bold}
.map{overflow-x:auto}.map,figure,article{background:${PALETTE.panel};border-radius:8px}svg{display:block;margin:auto}
text{fill:${PALETTE.text};font-size:15px;text-anchor:middle;paint-order:stroke;stroke:${PALETTE.panel};stroke-width:4px}
.mark{fill:${PALETTE.ink};font-size:11px;font-weight:bold;stroke:none}line,.axes{stroke:${PALETTE.frame};stroke-width:2;fill:none}
.place{fill:${PALETTE.raised};stroke:${PALETTE.dim}}.fought{fill:none;stroke:${PALETTE.warn};stroke-width:3;stroke-dasharray:5 4}
polyline{fill:none;stroke-width:2.5}.start,.end{font-size:11px;text-anchor:start}.end{text-anchor:end}
.cards{display:grid;gap:12px;grid-template-columns:repeat(auto-fill,minmax(min(100%,330px),1fr))}figure,article{margin:0;padding:12px}
figcaption span{margin-left:8px;white-space:nowrap}article p{margin:6px 0}summary{cursor:pointer}ul{margin:4px 0;padding-left:22px}
table{border-collapse:collapse}td,th{padding:3px 20px 3px 0;text-align:left}`);

const SCRIPT = new Markup(`
const slider = document.querySelector("input");
const show = () => {
  for (const part of document.querySelectorAll("[data-round]")) part.classList.toggle("past", part.dataset.round !== slider.value);
  document.querySelector("output").textContent = document.querySelector("section[data-round]:not(.past)").dataset.label;
};
slider.addEventListener("input", show);
show();`);

function listOf(lines: readonly string[]): Markup {
  return markup`<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`;
}

function battleCard(story: Story, { title, forces, outcome }: Clash, when: string): Markup {
  const sides = forces.map(({ camp, name, units }) => {
    const label = markup`<b style="color:${colorOf(story, camp)}">${name}</b>`;
    return units.length === 0
      ? markup`<div>${label}</div>`
      : markup`<details><summary>${label}</summary>${listOf(units)}</details>`;
  });
  return markup`<article><h3>${title}</h3><p class="dim">${when}</p>${sides}${outcome.map((text) => markup`<p>${text}</p>`)}</article>`;
}

function replay(story: Story): Markup {
  const { chapters, places } = story;
  const last = chapters.length - 1;
  const rounds = chapters.map(
    ({ label, events }, at) =>
      markup`<section data-round="${at}" data-label="${label}" class="${at < last && "past"}"><details ${(places.length === 0 || events.length <= 12) && "open"}><summary>${label}: what happened</summary>${listOf(events)}</details></section>`,
  );
  return markup`<div><label class="slider"><output>${chapters[last].label}</output><input type="range" aria-label="Round" min="0" max="${last}" value="${last}"></label>
${places.length > 0 && markup`<div class="map">${mapOf(story)}</div><p class="dim">The map at the round's end. A dashed ring marks a battle.</p>`}${rounds}</div>`;
}

function fallenTable(story: Story): Markup {
  const rows = story.fallen.map(
    ({ name, camp, when, where }) =>
      markup`<tr><td style="color:${colorOf(story, camp)}">${name}</td><td>${story.camps.find(({ id }) => id === camp)?.name}</td><td>${when}</td><td>${where}</td></tr>`,
  );
  return markup`<h2>The fallen</h2><table><tr><th>Name</th><th>Side</th><th>When</th><th>Where</th></tr>${rows}</table>`;
}

/** `standing` says how things stand. `reader` is named only when the page holds that reader's secrets. */
export function pageOf(story: Story, standing: string, reader?: string): string {
  const { title, chapters, measures, fallen, secrets = [] } = story;
  const battles = chapters.flatMap(({ label, battles: own }) => own.map((clash) => battleCard(story, clash, label)));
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
${measures.length > 0 && markup`<h2>Over time</h2><div class="cards">${measures.map((_name, at) => chartOf(story, at))}</div>`}
${battles.length > 0 && markup`<h2>Battles</h2><div class="cards">${battles}</div>`}
${fallen.length > 0 && fallenTable(story)}
${secrets.length > 0 && markup`<h2>Secrets</h2><div class="cards">${secrets.map((own) => markup`<article><h3>${own.title}</h3>${listOf(own.lines)}</article>`)}</div>`}
<script>${SCRIPT}</script>
</html>
`.source;
}
