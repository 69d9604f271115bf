// Labels and buttons on an object.
import type { Lookup } from "./api-index";
import type { Modelled } from "./binding";
import { colorOf, vectorOf } from "./values";
import type { Button, Piece, World } from "./world";

export interface Subject {
  world: World;
  holder: Piece;
}

interface ButtonInput {
  index?: number;
  click_function?: string;
  function_owner?: object;
  label?: string;
  tooltip?: string;
  position?: unknown;
  rotation?: unknown;
  scale?: unknown;
  width?: number;
  height?: number;
  font_size?: number;
  color?: unknown;
  font_color?: unknown;
}

const LEAST_SIDE = 60;
const LARGEST_FONT = 1000;

function side(length: number): number {
  return length === 0 ? 0 : Math.max(LEAST_SIDE, length);
}

function buttonOf(world: World, input: ButtonInput, old?: Button): Button {
  const handler = input.click_function ?? old?.handler ?? "";
  if (handler === "") throw "a button's click_function must not be empty";
  const owner = input.function_owner;
  return {
    handler,
    owner:
      owner === undefined
        ? (old?.owner ?? world.global)
        : owner === world.global.handle
          ? world.global
          : world.pieceOf(owner),
    label: input.label ?? old?.label ?? "",
    tooltip: input.tooltip ?? old?.tooltip ?? "",
    position: vectorOf(input.position ?? old?.position),
    rotation: vectorOf(input.rotation ?? old?.rotation),
    scale: vectorOf(input.scale ?? old?.scale, 1),
    width: side(input.width ?? old?.width ?? 100),
    height: side(input.height ?? old?.height ?? 100),
    fontSize: Math.min(LARGEST_FONT, input.font_size ?? old?.fontSize ?? 100),
    color: colorOf(input.color ?? old?.color),
    fontColor: colorOf(input.font_color ?? old?.fontColor, 0),
  };
}

function buttonAt(piece: Piece, index: number): Button {
  if (index < 0 || index >= piece.buttons.length) throw `the object has no button ${index}`;
  return piece.buttons[index];
}

export const BUTTON_FUNCTIONS: Lookup<Modelled<Subject>> = {
  createButton: ({ world, holder }, input: ButtonInput) => holder.buttons.push(buttonOf(world, input)) > 0,
  editButton: ({ world, holder }, input: ButtonInput) => {
    const index = input.index ?? 0;
    holder.buttons[index] = buttonOf(world, input, buttonAt(holder, index));
    return true;
  },
  removeButton: ({ holder }, index: number) => {
    const removed = buttonAt(holder, index);
    holder.buttons = holder.buttons.filter((button) => button !== removed);
    return true;
  },
  clearButtons: ({ holder }) => {
    holder.buttons = [];
    return true;
  },
  getButtons: ({ world, holder }) => {
    // Any result that is an object may be nil, and this one is for an object without buttons.
    if (holder.buttons.length === 0) return undefined;
    return holder.buttons.map((button, index): ButtonInput => ({
      index,
      click_function: button.handler,
      function_owner: world.handleOf(button.owner),
      label: button.label,
      tooltip: button.tooltip,
      position: { ...button.position },
      rotation: { ...button.rotation },
      scale: { ...button.scale },
      width: button.width,
      height: button.height,
      font_size: button.fontSize,
      color: { ...button.color },
      font_color: { ...button.fontColor },
    }));
  },
};
