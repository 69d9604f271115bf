// The modes' thumbnails: two craft before a planet, and a title.
import { ATMOSPHERES } from "../../../src/shell/board/planet-looks";
import { flames } from "../draw/effects";
import { globe } from "../draw/planets";
import { portraitOf } from "../draw/portrait";
import type { Files } from "../draw/print";
import { fromSvg, png, shrunk, type Raster } from "../draw/raster";
import { galaxy } from "../draw/space";
import { displayText, LETTER_CELL } from "../letters";
import type { Thumbnail } from "../names";

/** It is drawn this large, and then halved. */
const SIZE = 512;

function image(picture: Raster, x: number, y: number, scale = 1, more = ""): string {
  const href = `data:image/png;base64,${png(picture).toString("base64")}`;
  return `<image x="${x}" y="${y}" width="${picture.width * scale}" height="${picture.height * scale}" href="${href}" ${more}/>`;
}

function planet({ planet: look }: Thumbnail): string {
  const air = `stop-color="${ATMOSPHERES[look]}"`;
  return `<radialGradient id="air"><stop offset=".76" ${air}/><stop offset=".82" ${air} stop-opacity=".3"/><stop offset="1" ${air} stop-opacity="0"/></radialGradient>
<clipPath id="round"><circle cx="256" cy="180" r="149"/></clipPath>
<circle cx="256" cy="180" r="194" fill="url(#air)"/>${image(globe(look, 300), 106, 30, 1, 'clip-path="url(#round)"')}`;
}

function bolts(color: string, lines: string): string {
  return `<g stroke-linecap="round"><path d="${lines}" stroke="${color}" stroke-width="8" opacity=".6"/><path d="${lines}" stroke="#fff" stroke-width="3"/></g>`;
}

function dogfight(): string {
  const size = { width: 112, height: 84 };
  return [
    image(flames(), 292, 44, 0.4),
    image(portraitOf("fighter", "light", size), 8, 28),
    image(portraitOf("fighter", "dark", size), 396, 20),
    bolts("#62D8FF", "M140 82l56 6M232 100l56 6"),
    bolts("#FF9550", "M330 172l-44 8M262 160l-44 8"),
  ].join("");
}

function rivals({ light, dark }: Thumbnail): string {
  const size = { width: 248, height: 186 };
  return image(portraitOf(dark, "dark", size), 262, 148) + image(portraitOf(light, "light", size), 2, 164);
}

function title({ title: lines }: Thumbnail): string {
  const scale = Math.min(8, (SIZE - 32) / LETTER_CELL.width / Math.max(...lines.map(({ length }) => length)));
  const height = LETTER_CELL.height * scale;
  const written = lines.map((line, at) => {
    const left = (SIZE - line.length * LETTER_CELL.width * scale) / 2;
    return `<g transform="translate(${left} ${428 + (at - lines.length / 2) * height}) scale(${scale})">${displayText(line)}</g>`;
  });
  return `<linearGradient id="shade" x2="0" y2="1"><stop stop-color="#060C16" stop-opacity="0"/><stop offset=".4" stop-color="#060C16" stop-opacity=".85"/></linearGradient>
<rect y="320" width="${SIZE}" height="192" fill="url(#shade)"/>${written.join("")}`;
}

/** `argument` is JSON: each mode with its thumbnail. */
export function draw(argument: string): Files {
  const [backdrop, fighters] = [image(galaxy(480), -224, -290, 2), dogfight()];
  return (JSON.parse(argument) as [string, Thumbnail][]).map(([mode, thumbnail]) => {
    const body = backdrop + planet(thumbnail) + fighters + rivals(thumbnail) + title(thumbnail);
    return [mode, png(shrunk(fromSvg(SIZE, SIZE, body), 2))];
  });
}
