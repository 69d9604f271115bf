// The preview's web server. The game runs in the page; the server only builds and converts saves.
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { addressesIn, fileAt } from "./files";
import { livePage } from "./page";
import type { Opened } from "./report";

/** Each may throw, with a reason that the page shows. */
export interface Saves {
  first(): Opened;
  open(save: unknown): Opened;
  export(save: unknown): object;
}

export interface Preview {
  url: string;
  close(): Promise<void>;
}

type Reply = [status: number, type: string, body: string | Buffer];

const LOOPBACK = "127.0.0.1";
const LARGEST_SAVE = 64 * 1024 * 1024;
// The mod's scripts are evaluated in the page, which may reach nothing but this server.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; connect-src 'self'; img-src 'self' data:";

const json = (value: object): Reply => [200, "application/json", JSON.stringify(value)];
const refusal = (status: number, reason: string): Reply => [status, "text/plain", reason];

async function saveIn(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= LARGEST_SAVE) chunks.push(chunk);
  }
  if (size > LARGEST_SAVE) throw new Error("That file is too large to be a save.");
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    throw new Error("That file is not a Tabletop Simulator save: it is not JSON.");
  }
}

/** Only a file that a save has named is served. */
function file(named: Set<string>, path: string): Reply {
  const address = new URLSearchParams(path.split("?")[1]).get("address") ?? "";
  const found = named.has(address) ? fileAt(address) : undefined;
  return found ? [200, found.type, found.bytes] : refusal(404, "The save names no such picture or model.");
}

async function reply(saves: Saves, named: Set<string>, request: IncomingMessage): Promise<Reply> {
  // A save holds both sides' secrets, so a page of another site must not get at it under a name of its own.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
    return refusal(403, "Open the preview at 127.0.0.1.");
  const route = `${request.method} ${request.url?.split("?")[0]}`;
  if (route === "GET /") return [200, "text/html", livePage()];
  if (route === "GET /file") return file(named, request.url ?? "");
  const opening = (opened: Opened): Reply => {
    for (const address of addressesIn(opened.save)) named.add(address);
    return json(opened);
  };
  if (route === "GET /save") return opening(saves.first());
  if (route !== "POST /open" && route !== "POST /export") return refusal(404, "There is no such page.");
  if (request.headers["content-type"] !== "application/json") return refusal(415, "Send the save as application/json.");
  const save = await saveIn(request);
  return route === "POST /open" ? opening(saves.open(save)) : json(saves.export(save));
}

/** Port 0 takes any free one. */
export async function serve(saves: Saves, port: number): Promise<Preview> {
  const named = new Set<string>();
  const server = createServer((request, response) => {
    void reply(saves, named, request)
      .catch((fault: unknown) => refusal(400, (fault as Partial<Error>).message ?? String(fault)))
      .then(([status, type, body]) => {
        const headers = {
          "content-security-policy": POLICY,
          "cache-control": type.startsWith("image/") ? "private, max-age=600" : "no-store",
          "cross-origin-resource-policy": "same-origin",
          "x-content-type-options": "nosniff",
        };
        response.writeHead(status, { ...headers, "content-type": `${type}; charset=utf-8` }).end(body);
      });
  });
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, LOOPBACK, resolve));
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
