// Puts a TTS save together: objects, scripts, XML and the campaign's state.
import { sunken, type SavedObject } from "../../mod/objects";
import { cameraStates, LIGHTING } from "../../mod/views";
import { PUBLIC } from "../../src/engine/prompt";
import type { Kinds } from "../../src/engine/game";
import { SaveWriter } from "../../src/engine/save";
import type { Session } from "../../src/engine/session";
import { ARCHIVE, CANVAS, CASE_TEMPLATE, DISPATCH, FIXTURE, PIECE, TOKEN_TEMPLATE, VAULTS } from "../../src/tts/tags";
import { allFrames } from "../art/frames";
import { IMAGES, type Addresses, type UiAsset, uiAssets } from "../art/names";
import { ENTRIES } from "../modes/generated";
import { checkedBundle } from "./bundle-check";
import { jsBundle, luaBundle } from "./compile";
import { modeNamed, modeOf } from "./modes";
import { panelsXml } from "./panels-xml";
import { Refused } from "./refused";

/** Not the clock, so that building twice gives the same bytes. */
const DATED = new Date("2026-12-25T12:00:00Z");

export type Language = "lua" | "js";

export interface SaveFile {
  SaveName: string;
  GameMode: string;
  LuaScript: string;
  LuaScriptState: string;
  XmlUI: string;
  ObjectStates: SavedObject[];
  /** Only a save in the art look has them. */
  CustomUIAssets?: UiAsset[];
  [key: string]: unknown;
}

export interface BuildOptions {
  mode?: string;
  /** The text of a campaign file. */
  campaign?: string;
  /** JavaScript is for the stand-in table. */
  language?: Language;
  /** A game in progress, to save in place of a new one. */
  session?: Session<Kinds>;
  /** Adds the art pack. Without it the save refers to no file. */
  art?: Addresses;
}

function script(entry: string, language: Language, owner = entry, isCase = false): string {
  const file = `src/entries/${entry}.ts`;
  if (language === "js") return jsBundle(file);
  return checkedBundle(owner, luaBundle(file, isCase ? { lean: true } : {}).replace(/^ +/gm, ""), isCase);
}

/** A mode whose battles are of its own kind has its own dispatch case. */
function caseScript(mode: string, language: Language): string {
  const own = `${mode}-case`;
  return ENTRIES.includes(own) ? script(own, language, mode, true) : script("case", language, "case", true);
}

function scriptOf({ Memo, Tags = [], LuaScript = "" }: SavedObject): string | undefined {
  if (Object.values(VAULTS).includes(Memo ?? "") || Tags.includes(ARCHIVE)) return "holder";
  if (Memo === CASE_TEMPLATE || Tags.includes(DISPATCH)) return "case";
  return Memo === TOKEN_TEMPLATE || (Tags.includes(PIECE) && LuaScript !== "") ? "token" : undefined;
}

export function isArtLook({ CustomUIAssets }: SaveFile): boolean {
  return Array.isArray(CustomUIAssets) && CustomUIAssets.some(({ Name }) => Name === "button-main");
}

/** The same save with today's scripts and panels. The players' own objects keep theirs. */
export function withScripts(save: SaveFile, language: Language): SaveFile {
  const buildable = modeOf(save);
  if (!buildable || !Array.isArray(save.ObjectStates)) throw new Refused("That file is not a save of this mod.");
  const { rules } = buildable.mode;
  // An object keeps its script state only if it has a script.
  const holder = `${language === "js" ? "//" : "--"} This object's script state is a campaign.`;
  const scripts: Record<string, string> = {
    holder,
    token: script("token", language),
    case: caseScript(rules.mode, language),
  };
  const renewed = (object: SavedObject): SavedObject => {
    const entry = scriptOf(object);
    return {
      ...object,
      ...(entry === undefined ? {} : { LuaScript: scripts[entry] }),
      ...(object.ContainedObjects ? { ContainedObjects: object.ContainedObjects.map(renewed) } : {}),
    };
  };
  const XmlUI = panelsXml(buildable.mode, isArtLook(save) ? "art" : "plain");
  return { ...save, LuaScript: script(rules.mode, language), XmlUI, ObjectStates: save.ObjectStates.map(renewed) };
}

export function buildSave({ mode, campaign, language = "lua", session, art }: BuildOptions = {}): SaveFile {
  const buildable = modeNamed(mode);
  const plan = buildable.plan(campaign);
  const game = session ?? plan.fresh();
  const shot = buildable.mode.presenter.shot(game.view(PUBLIC));
  const scenery = buildable.scenery(art, shot);
  const templates = [CANVAS, TOKEN_TEMPLATE, CASE_TEMPLATE].map((memo) => sunken(memo));
  const vaults = Object.values(VAULTS).map((memo) => sunken(memo));
  const objects = [...scenery.objects, ...templates, ...vaults];
  const save: SaveFile = {
    SaveName: plan.name,
    GameMode: buildable.title,
    EpochTime: DATED.getTime() / 1000,
    Date: DATED.toLocaleString("en-US", { timeZone: "UTC" }).replace(",", "").replace(/\s/g, " "),
    VersionNumber: "v14.0.3",
    Table: "Table_None",
    Sky: "Sky_Tunnel",
    ...(art ? { SkyURL: art("sky"), CustomUIAssets: uiAssets([...IMAGES, ...allFrames()], art) } : {}),
    Lighting: LIGHTING,
    CameraStates: cameraStates([shot, shot, ...scenery.views]),
    Gravity: 0.5,
    PlayArea: 1,
    Note: "",
    TabStates: {},
    Hands: { Enable: true, DisableUnused: true, Hiding: 0 },
    Turns: {
      Enable: false,
      Type: 0,
      TurnOrder: [],
      Reverse: false,
      SkipEmpty: false,
      DisableInteractions: false,
      PassTurns: true,
      TurnColor: "",
    },
    ComponentTags: { labels: [FIXTURE, PIECE, DISPATCH, ARCHIVE].map((tag) => ({ displayed: tag, normalized: tag })) },
    LuaScript: "",
    LuaScriptState: new SaveWriter(game).write({}),
    XmlUI: "",
    ObjectStates: objects.map((object, at) => ({ GUID: (0xc00000 + at).toString(16), ...object })),
  };
  return withScripts(save, language);
}

export function saveText(save: SaveFile): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}

export function vaultIn({ ObjectStates }: SaveFile, vault: string): string {
  const state = ObjectStates.find(({ Memo }) => Memo === vault)?.LuaScriptState;
  return typeof state === "string" ? state : "";
}

/** The same save with these texts in its vaults, by their memos. */
export function withVaults(save: SaveFile, texts: Record<string, string>): SaveFile {
  const filled = (object: SavedObject): SavedObject =>
    Object.hasOwn(texts, object.Memo ?? "") ? { ...object, LuaScriptState: texts[object.Memo ?? ""] } : object;
  return { ...save, ObjectStates: save.ObjectStates.map(filled) };
}
