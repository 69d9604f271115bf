// The command line's verbs, flags and exit codes. docs/command-line.md is its manual.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../package.json";
import { EDITION_IDS, editionNamed, RULESETS, type EditionId } from "../src/lists/editions";
import { Refused, unrefused } from "./build/refused";
import type { BuildFlags } from "./commands/build";
import type { ChronicleFlags } from "./commands/chronicle";
import type { DigestFlags } from "./commands/digest";
import { readText } from "./commands/input";
import type { MapFlags } from "./commands/map";
import type { MessageFlags } from "./commands/messages";
import type { PreviewFlags } from "./commands/preview";
import type { SimulateFlags } from "./commands/simulate";
import type { UpgradeFlags } from "./commands/upgrade";
import type { WorkshopFlags } from "./commands/workshop";

/* eslint-disable @typescript-eslint/no-require-imports -- each is loaded only when it is wanted */
const VERBS = {
  build: () => require("./commands/build") as typeof import("./commands/build"),
  chronicle: () => require("./commands/chronicle") as typeof import("./commands/chronicle"),
  digest: () => require("./commands/digest") as typeof import("./commands/digest"),
  list: () => require("./commands/list") as typeof import("./commands/list"),
  map: () => require("./commands/map") as typeof import("./commands/map"),
  messages: () => require("./commands/messages") as typeof import("./commands/messages"),
  preview: () => require("./commands/preview") as typeof import("./commands/preview"),
  simulate: () => require("./commands/simulate") as typeof import("./commands/simulate"),
  upgrade: () => require("./commands/upgrade") as typeof import("./commands/upgrade"),
  workshop: () => require("./commands/workshop") as typeof import("./commands/workshop"),
};
/* eslint-enable @typescript-eslint/no-require-imports */

function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Commander would take the next flag for a forgotten value, and `--out --art` would make a folder "--art". */
function given(text: string): string {
  if (text.trim() === "" || text.startsWith("--")) throw new InvalidArgumentError("Its value is missing.");
  return text;
}

function edition(text: string): EditionId {
  const id = editionNamed(text);
  if (id !== undefined) return id;
  const choices = EDITION_IDS.map((each) => (RULESETS[each] ? `${each} (or ${RULESETS[each]})` : each));
  throw new InvalidArgumentError(`The editions are ${choices.join(", ")}.`);
}

/** A refusal may quote an argument, and a webhook's address is a secret even in the wrong place. */
function withoutWebhook(text: string): string {
  return text.replace(/\S*(webhooks\/|(?<==)https?:\/)\S+/g, "(the webhook's address)");
}

const program = new Command("galactic-conquest")
  .description("Builds and tries out Galactic Conquest, a campaign mod for Tabletop Simulator (TTS).")
  .version(version)
  .showHelpAfterError("Add --help for usage.")
  .configureOutput({ outputError: (text, write) => write(withoutWebhook(text)) })
  .exitOverride();

function campaignVerb(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("--mode <mode>", "the mode to play (default: conquest)", given)
    .option("--campaign <file>", "a campaign file: name, planets, lanes, homes and options", given);
}

const json = (): Option => new Option("--json", "print one JSON value and nothing else");

const artFrom = (): Option =>
  new Option(
    "--art-from <save>",
    "add the art pack, at the addresses of a save that has been through Upload All",
  ).argParser(given);

campaignVerb("build", "write a TTS save and its thumbnail")
  .option("--out <dir>", "where to write (default: the TTS Saves folder if there is one, else dist)", given)
  .option("--art", "add the art pack, which other players see only after Upload All")
  .addOption(artFrom())
  .addOption(json())
  .action((flags: BuildFlags) => console.log(VERBS.build().buildCommand(flags)));

program
  .command("list")
  .description("read an X-Wing, Legion or Armada list as the mod would")
  .argument("<file>", "a builder's export or a typed list; - is standard input", given)
  .option("--edition <edition>", "read it as a campaign of this edition would, and export it", edition)
  .addOption(json())
  .action((file: string, flags: { json?: boolean; edition?: EditionId }) => {
    const text = readText(file, "list");
    console.log(unrefused(VERBS.list().listCommand(text, flags.json === true, flags.edition)));
  });

campaignVerb("simulate", "have bots play whole games")
  .requiredOption("--players <a,b>", "a bot for each side, such as random,random", given)
  .requiredOption("--games <n>", "how many games", whole(1, 1_000_000))
  .requiredOption("--seed <s>", "the same seed gives the same games", whole(0, Number.MAX_SAFE_INTEGER))
  .option("--rounds <r>", "stop each game after this round, unfinished", whole(1, 1_000_000))
  .option("--save <file>", "write the last game as a TTS save", given)
  .addOption(json())
  .action((flags: SimulateFlags) => console.log(VERBS.simulate().simulateCommand(flags)));

program
  .command("orders")
  .description("print a side's situation and choices, to send to its player")
  .argument("<save>", "a campaign's save", given)
  .requiredOption("--as <side>", "a side, a commander's name, gm, or public for what anyone may read", given)
  .option("--brief", "only what is new and what is asked, in one chat message")
  .option("--lists", "the lists that go with --brief, each in a message of its own")
  .addOption(json())
  .action((save: string, flags: MessageFlags) => console.log(VERBS.messages().ordersCommand(save, flags)));

program
  .command("answer")
  .description("apply a player's reply to a save")
  .argument("<save>", "a campaign's save", given)
  .argument("<reply>", "the reply itself, a file that holds it, or - for standard input", given)
  .requiredOption("--as <side>", "a side, a commander's name, or gm", given)
  .option("--out <file>", "where to write the new save", given)
  .option("--dry-run", "say how the reply is understood, and write nothing")
  .addOption(json())
  .action(async (save: string, reply: string, flags: MessageFlags) =>
    console.log(await VERBS.messages().answerCommand(save, reply, flags)),
  );

program
  .command("digest")
  .description("print the round's public news, or post it and the map to Discord")
  .argument("<save>", "a campaign's save", given)
  .option("--webhook <url>", "a Discord webhook's address, a file that holds it, or - for standard input", given)
  .addOption(json())
  .action(async (save: string, flags: DigestFlags) => console.log(await VERBS.digest().digestCommand(save, flags)));

program
  .command("upgrade")
  .description("put a campaign in progress into a save with today's scripts")
  .argument("<save>", "a campaign's save, which is left as it is", given)
  .requiredOption("--out <file>", "where to write the new save", given)
  .option("--checkpoint", "go on from the last good checkpoint of a damaged save")
  .option("--art", "add the art pack. A save that has it keeps it")
  .addOption(artFrom())
  .addOption(json())
  .action((save: string, flags: UpgradeFlags) => console.log(VERBS.upgrade().upgradeCommand(save, flags)));

program
  .command("chronicle")
  .description("write a campaign's story as one HTML page")
  .argument("<save>", "a campaign's save", given)
  .option("--as <side>", "a side, or gm, to add its secrets (default: only what is public)", given)
  .requiredOption("--out <file>", "where to write the page", given)
  .addOption(json())
  .action((save: string, flags: ChronicleFlags) => console.log(VERBS.chronicle().chronicleCommand(save, flags)));

program
  .command("map")
  .description("draw a campaign's map as a picture to post")
  .argument("<save>", "a campaign's save", given)
  .option("--as <side>", "a side, or gm, to add its secrets (default: only what is public)", given)
  .requiredOption("--out <file>", "where to write it: a name that ends in .png or .svg", given)
  .addOption(json())
  .action(async (save: string, flags: MapFlags) => console.log(await VERBS.map().mapCommand(save, flags)));

program
  .command("workshop")
  .description("write every mode's save, thumbnail and description for the Steam Workshop")
  .option("--out <dir>", "where to write (default: a folder in the TTS Saves folder, else dist/workshop)", given)
  .option("--art", "add the art pack, as is the default")
  .addOption(artFrom())
  .addOption(new Option("--plain", "leave the art pack out").conflicts(["art", "artFrom"]))
  .addOption(json())
  .action((flags: WorkshopFlags) => console.log(VERBS.workshop().workshopCommand(flags)));

campaignVerb("preview", "play on the stand-in table in a browser, without TTS")
  .argument("[save]", "a campaign's save (default: a new campaign)", given)
  .option("--port <port>", "the port on 127.0.0.1 (default: 19770, or else any free one)", whole(0, 65535))
  .option("--plain", "the plain look, without the art pack")
  .action(async (save: string | undefined, flags: PreviewFlags) =>
    console.log(await VERBS.preview().previewCommand(save, flags)),
  );

// A reader such as `head` may leave early.
process.stdout.on("error", (fault: NodeJS.ErrnoException) => {
  if (fault.code !== "EPIPE") throw fault;
});

program.parseAsync().catch((fault: unknown) => {
  if (fault instanceof CommanderError) {
    process.exitCode = fault.exitCode === 0 ? 0 : 2;
  } else if (fault instanceof Refused) {
    console.error(withoutWebhook(fault.message));
    process.exitCode = 2;
  } else {
    console.error("The command hit a fault of its own. Please report it:\n", fault);
    process.exitCode = 1;
  }
});
