// The Player manager, players and their dialogs.
import { ALL_COLORS, INDEX, SEAT_COLORS, type Lookup } from "./api-index";
import { bindObject, type Model, type Modelled } from "./binding";
import { changeColor, changeTeam, seatFault, seats } from "./seats";
import type { Callable } from "./types";
import { colorOf, vectorOf } from "./values";
import type { Client, Dialog, World } from "./world";

/** `Player.Red` stands for a seat, whoever is in it. The player of an event stands for a person. */
interface Subject {
  world: World;
  who: Client | string;
}

function clientOf({ world, who }: Subject): Client | undefined {
  if (typeof who === "string") return world.occupant(who);
  return who.connected ? who : undefined;
}

function identityOf(subject: Subject): Client | undefined {
  return typeof subject.who === "string" ? clientOf(subject) : subject.who;
}

/** Does nothing and gives false when nobody is there. */
function ifThere(subject: Subject, act: (client: Client) => void): boolean {
  const client = clientOf(subject);
  if (client) act(client);
  return client !== undefined;
}

function show(subject: Subject, shown: Partial<Dialog>, callback?: Callable): boolean {
  const dialog: Dialog = { kind: "info", description: "", text: "", options: [], ...shown };
  return ifThere(subject, (client) => {
    client.pending = { dialog, callback, owner: subject.world.running };
  });
}

function asksText(kind: "input" | "memo"): Modelled<Subject> {
  return (subject, description: string | undefined, text: string | undefined, callback: Callable) =>
    show(subject, { kind, description: description ?? "", text: text ?? "" }, callback);
}

function tells(broadcast: boolean): Modelled<Subject> {
  return (subject, text: string, color: unknown) =>
    ifThere(subject, (client) => subject.world.tell(client, text, colorOf(color), broadcast));
}

const PLAYER: Model<Subject> = {
  read: {
    color: ({ who }) => (typeof who === "string" ? who : who.color),
    seated: (subject) => (clientOf(subject)?.color ?? "Grey") !== "Grey",
    steam_id: (subject) => identityOf(subject)?.steamId,
    steam_name: (subject) => identityOf(subject)?.name,
    host: (subject) => identityOf(subject)?.host ?? false,
    promoted: (subject) => identityOf(subject)?.promoted ?? false,
    admin: (subject) => identityOf(subject)?.host === true || identityOf(subject)?.promoted === true,
    team: (subject) => identityOf(subject)?.team ?? "None",
    blindfolded: () => false,
  },
  write: {
    team: (subject, team: string) => ifThere(subject, (client) => changeTeam(subject.world, client, team)),
    promoted: (subject, promoted: boolean) => ifThere(subject, (client) => (client.promoted = promoted)),
  },
  functions: {
    print: tells(false),
    broadcast: tells(true),
    changeColor: (subject, color: string) => {
      if (!ALL_COLORS.includes(color)) throw `${color} is not a player colour`;
      const client = clientOf(subject);
      if (client === undefined || seatFault(subject.world, client, color) !== undefined) return false;
      changeColor(subject.world, client, color);
      return true;
    },
    lookAt: (subject, view: { position: unknown; pitch?: number; yaw?: number; distance?: number }) =>
      ifThere(subject, (client) => {
        const { pitch = 0, yaw = 0, distance = 40 } = view;
        client.camera = { position: vectorOf(view.position), pitch, yaw, distance };
      }),
    pingTable: (subject, position: unknown) =>
      ifThere(subject, ({ color }) => {
        subject.world.pings.push({ position: vectorOf(position), color, time: subject.world.clock.seconds() });
      }),
    getHoldingObjects: (subject) => {
      const held = subject.world.pieces.filter((piece) => piece.held && piece.held.by === clientOf(subject));
      return held.map((piece) => subject.world.handleOf(piece));
    },
    showInfoDialog: (subject, description: string) => show(subject, { description }),
    showConfirmDialog: (subject, description: string, callback: Callable) =>
      show(subject, { kind: "confirm", description }, callback),
    showInputDialog: asksText("input"),
    showMemoDialog: asksText("memo"),
    showOptionsDialog: (
      subject,
      description: string,
      given: string[],
      first: number | undefined,
      callback: Callable,
    ) => {
      const options = given.map((option) => String(option));
      const text = options[(first ?? 1) - 1] as string | undefined;
      return text !== undefined && show(subject, { kind: "options", description, text, options }, callback);
    },
    showColorDialog: (subject, _color: unknown, callback: Callable) => show(subject, { kind: "color" }, callback),
  },
};

export function bindPlayer(world: World, who: Client | string): object {
  return bindObject("Player", INDEX.classes.PlayerInstance, PLAYER, { world, who }, world.calls);
}

export function actionNumber(action: string): number {
  return INDEX.enums.PlayerAction.indexOf(action);
}

export function bindPlayers(world: World): object {
  const read: Lookup<Modelled<World>> = {};
  for (const color of [...SEAT_COLORS, "Black"]) {
    let seat: object | undefined;
    read[color] = () => (seat ??= bindPlayer(world, color));
  }
  read.Action = () => {
    const actions: Lookup<number> = {};
    for (const action of INDEX.enums.PlayerAction) actions[action] = actionNumber(action);
    return actions;
  };
  const model: Model<World> = {
    read,
    functions: {
      getColors: () => [...ALL_COLORS],
      getAvailableColors: () => seats(world),
      getPlayers: () => world.clients.map((client) => world.playerOf(client)),
      getSpectators: () =>
        world.clients.filter(({ color }) => color === "Grey").map((client) => world.playerOf(client)),
    },
  };
  return bindObject("Player", INDEX.classes.Player, model, world, world.calls);
}
