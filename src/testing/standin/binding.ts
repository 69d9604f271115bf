// Turns a model of an API class into what scripts see, checking every use against the reference.
import { eachOne } from "../../lib/memo";
import { emptyRecord, keysOf } from "../../lib/native";
import type { ApiClass, Lookup, Parameter, Signature, Typed } from "./api-index";
import { hostObject, isTable, shapeOf } from "./runtime";
import type { Callable } from "./types";
import { described, isNumber, isWhole, readColor, readVector } from "./values";

/** The arguments have been checked by then, so each function declares the types it expects. */
export type Modelled<T> = (
  this: void,
  subject: T,
  a: never,
  b: never,
  c: never,
  d: never,
  e: never,
  f: never,
) => unknown;

/** The part of an API class that the stand-in implements. */
export interface Model<T> {
  functions?: Lookup<Modelled<T>>;
  read?: Lookup<Modelled<T>>;
  write?: Lookup<Modelled<T>>;
  /** Runs before each use, and throws when the subject is gone. */
  guard?(this: void, subject: T, member: string): void;
}

/** How often each function was called, by "Class.function". */
export type Tally = Lookup<number>;
/** Its entry in the tally counts down to a call that fails. */
export const FUSE = "fuse";

function fits(value: unknown, kind: string): boolean {
  if (kind === "string") return typeof value === "string";
  if (kind === "any") return true;
  if (kind === "bool") return typeof value === "boolean";
  if (kind === "float") return isNumber(value);
  if (kind === "int") return isWhole(value);
  if (kind === "function") return typeof value === "function";
  if (kind === "table") return isTable(value);
  if (kind === "vector") return readVector(value) !== undefined;
  if (kind === "vector|float") return isNumber(value) || readVector(value) !== undefined;
  if (kind === "color") return readColor(value) !== undefined;
  return shapeOf(value) === "host";
}

function checkValue(value: unknown, expected: Typed, call: string, name: string): void {
  if (value === undefined ? expected.optional : fits(value, expected.type)) return;
  throw `${call}: ${name} must be of type ${expected.type}, not ${described(value)}`;
}

const requiredIn = eachOne((fields: Record<string, Typed>) => keysOf(fields).filter((key) => !fields[key].optional));

function checkFields(value: unknown, fields: Record<string, Typed>, call: string): void {
  if (!isTable(value)) throw `${call}: expected a table, not ${described(value)}`;
  const given = value as Record<string, unknown>;
  for (const key of keysOf(given)) {
    if (fields[key] === undefined) throw `${call}: ${key} is not a documented field`;
    checkValue(given[key], fields[key], call, key);
  }
  for (const key of requiredIn(fields)) if (given[key] === undefined) checkValue(undefined, fields[key], call, key);
}

function checkArgument(value: unknown, parameter: Parameter | undefined, call: string): void {
  if (parameter === undefined) {
    if (value !== undefined) throw `${call}: too many arguments`;
    return;
  }
  checkValue(value, parameter, call, parameter.name);
  if (value === undefined) return;
  if (parameter.fields) checkFields(value, parameter.fields, call);
  if (parameter.itemFields) for (const item of value as unknown[]) checkFields(item, parameter.itemFields, call);
}

function unmodelled(name: string): string {
  return `${name} is documented, but the stand-in does not model it`;
}

/** One API function, as a script calls it. */
export function bindFunction<T>(
  call: string,
  { params }: Signature,
  run: Modelled<T> | undefined,
  subject: T,
  tally: Tally,
): Callable {
  const last = params.length - 1;
  const variadic = params[0]?.name === "...";
  const endsInCallback =
    last > 0 && params[last].type === "function" && !params[last].optional && params[last - 1].optional === true;
  const checked: Callable = (a, b, c, d, e, f) => {
    if (run === undefined) throw `${unmodelled(call)}`;
    if (!variadic) {
      if (last >= 0 || a !== undefined) checkArgument(a, params[0], call);
      if (last >= 1 || b !== undefined) checkArgument(b, params[1], call);
      if (last >= 2 || c !== undefined) checkArgument(c, params[2], call);
      if (last >= 3 || d !== undefined) checkArgument(d, params[3], call);
      if (last >= 4 || e !== undefined) checkArgument(e, params[4], call);
      if (last >= 5 || f !== undefined) checkArgument(f, params[5], call);
    }
    tally[call] = (tally[call] ?? 0) + 1;
    const fuse = tally[FUSE];
    if (fuse !== undefined) tally[FUSE] = fuse > 1 ? fuse - 1 : undefined;
    if (fuse === 1) throw `${call} failed, as the spec asked`;
    return run(subject, a as never, b as never, c as never, d as never, e as never, f as never);
  };
  if (!endsInCallback) return checked;
  return (a, b, c, d, e, f) => {
    const given = [a, b, c, d, e, f];
    // The dialogs' optional arguments come before the callback, and may be left out.
    for (let at = 0; at < last; at++) {
      if (typeof given[at] === "function" && given[last] === undefined) {
        given[last] = given[at];
        given[at] = undefined;
      }
    }
    return checked(given[0], given[1], given[2], given[3], given[4], given[5]);
  };
}

/** A game object. Like TTS's userdata it raises on an unknown member, and takes a dot or a colon. */
export function bindObject<T>(name: string, api: ApiClass, model: Model<T>, subject: T, tally: Tally): object {
  const bound = emptyRecord<Callable>();
  const guard = model.guard;

  function method(key: string, signature: Signature): Callable {
    const call = bindFunction(`${name}.${key}`, signature, model.functions?.[key], subject, tally);
    const takesObject = signature.params[0]?.type === "object";
    const either: Callable = (a, b, c, d, e, f) => {
      if (guard) guard(subject, key);
      return a === handle && !takesObject ? call(b, c, d, e, f) : call(a, b, c, d, e, f);
    };
    bound[key] = either;
    return either;
  }

  function access(key: string, accessors: Lookup<Modelled<T>> | undefined, value: unknown): unknown {
    if (guard) guard(subject, key);
    const accessor = accessors?.[key];
    if (accessor === undefined) throw `${unmodelled(`${name}.${key}`)}`;
    const none = undefined as never;
    return accessor(subject, value as never, none, none, none, none, none);
  }

  function member(key: string): Typed {
    const found = api.members[key];
    if (found?.type === undefined) throw `cannot access field ${key} of userdata<${name}>`;
    return found;
  }

  const handle: object = hostObject(
    (key) => {
      const signature = api.functions[key];
      if (signature?.params !== undefined) return bound[key] ?? method(key, signature);
      member(key);
      return access(key, model.read, undefined);
    },
    (key, value) => {
      if (member(key).readonly) throw `${name}.${key} is read-only`;
      checkValue(value, member(key), name, key);
      tally[`${name}.${key}=`] = (tally[`${name}.${key}=`] ?? 0) + 1;
      access(key, model.write, value);
    },
  );
  return handle;
}
