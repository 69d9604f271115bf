// Draws the images of XML UI. Unity multiplies an image by its element's colour.
import type { Rgba } from "../../../src/testing/standin/types";
import { html, svg } from "./dom";
import { linkTo } from "./files";

let filters: SVGElement | undefined;

function tintFilter({ r, g, b }: Rgba): string {
  const id = `tint-${[r, g, b].map((part) => Math.round(part * 255)).join("-")}`;
  filters ??= document.body.appendChild(svg("svg", { class: "filters" }));
  if (document.getElementById(id) === null) {
    const values = `${r} 0 0 0 0  0 ${g} 0 0 0  0 0 ${b} 0 0  0 0 0 1 0`;
    filters.append(svg("filter", { id, "color-interpolation-filters": "sRGB" }, svg("feColorMatrix", { values })));
  }
  return `url(#${id})`;
}

/** An image that the preview cannot reach is a hatched box with its name. */
export function drawImage(name: string, address: string | undefined, tint: Rgba, keepsShape: boolean): HTMLElement {
  const link = address === undefined ? undefined : linkTo(address);
  if (link === undefined) return html("div", "picture missing", name);
  const image = Object.assign(html("img", "picture"), { src: link, alt: "", draggable: false });
  image.dataset.image = name;
  image.style.objectFit = keepsShape ? "contain" : "fill";
  image.style.opacity = String(tint.a);
  if (tint.r + tint.g + tint.b < 3) image.style.filter = tintFilter(tint);
  return image;
}
