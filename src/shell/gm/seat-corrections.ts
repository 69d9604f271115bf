// The game master's rulings on who plays: joining, leaving, replacing, and guests.
import { askedOf } from "../../engine/commanders";
import { formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../engine/forms";
import { correction, type Correction, type Kinds, stay } from "../../engine/game";
import type { Person, Ruling } from "../../engine/gm-records";
import { notice } from "../../engine/log";
import { GM } from "../../engine/prompt";
import { membersOf, type RoleHolder } from "../../engine/role-holders";
import type { Session } from "../../engine/session";
import { accept, refuse, type Result } from "../../lib/result";
import { spellingKey, tidy } from "../../lib/spelling";
import { clipped, digitOf, listed, lowered } from "../../lib/text";
import { meant } from "../messages/phrases";
import { debtId, debtsOf } from "./deadlines";

const ID_DIGITS = 17;
const PERSON = textField("person", "Steam id, then name");

function isSteamId(word: string | undefined): boolean {
  return word !== undefined && word !== "" && word.split("").every((sign) => digitOf(sign) !== undefined);
}

export function personIn(text: string): Result<Person> {
  const [steam, ...name] = tidy(text).split(" ");
  if (!isSteamId(steam)) return refuse("Give the person's Steam id, which is all digits, and then a name.");
  const second = name.some((word, at) => isSteamId(word) && (word.length >= ID_DIGITS || name[at - 1] === "and"));
  if (second) return refuse("That gives two Steam ids. Name one person at a time.");
  return accept({ steam, name: name.length > 0 ? clipped(name.join(" "), 24) : "A player" });
}

/** One of a role's people, by name or by Steam id. A name after an id is only a label, unless it is another's. */
function holderIn(text: string, holders: readonly RoleHolder[], role: string): Result<RoleHolder> {
  const [first, ...label] = tidy(text).split(" ");
  const byId = holders.filter(({ steam }) => steam === first);
  const isLabel = ({ name }: RoleHolder): boolean => spellingKey(name) === spellingKey(label.join(" "));
  const other = holders.find((holder) => holder.steam !== first && (label.includes(holder.steam) || isLabel(holder)));
  if (byId.length > 0 && other && !isLabel(byId[0]))
    return refuse(`That names both ${byId[0].name} and ${other.name}. Name one person at a time.`);
  const named = holders.map((holder) => ({ id: holder.steam, label: holder.name, holder }));
  const found = byId.length > 0 ? byId : meant(text, named).map(({ holder }) => holder);
  if (found.length === 1) return accept(found[0]);
  const known = listed((found.length > 1 ? found : holders).map(({ name, steam }) => `${name} (${steam})`));
  const typed = `"${clipped(tidy(text), 40)}"`;
  if (found.length > 1) return refuse(`${typed} fits ${known}. Give the Steam id.`);
  return refuse(`${typed} does not sit as ${role}. ${holders.length === 0 ? "Nobody does." : `Its people: ${known}.`}`);
}

/** "Tarkin with 7656 Piett" names who goes and who comes. "7656 Piett" names only who comes. */
function replacementIn(text: string): { goes?: string; comes: string } {
  const words = tidy(text).split(" ");
  const at = words.findIndex(
    (word, place) => place > 0 && ["with", "by"].includes(lowered(word)) && isSteamId(words[place + 1]),
  );
  return at < 0 ? { comes: text } : { goes: words.slice(0, at).join(" "), comes: words.slice(at + 1).join(" ") };
}

interface Change {
  readonly ruling: Omit<Ruling, "role">;
  readonly text: string;
}

function leaving(text: string, holders: readonly RoleHolder[], role: string): Result<Change> {
  const holder = holderIn(text, holders, role);
  if (!holder.ok) return holder;
  const { steam, name } = holder.value;
  return accept({ ruling: { steam, name, change: "leave" }, text: `${name} no longer sits as ${role}.` });
}

function joining(text: string, holders: readonly RoleHolder[], role: string): Result<Change> {
  const person = personIn(text);
  if (!person.ok) return person;
  const there = holders.find(({ steam }) => steam === person.value.steam);
  if (there) return refuse(`${there.name} sits as ${role} already.`);
  return accept({ ruling: { ...person.value, change: "join" }, text: `${person.value.name} joins as ${role}.` });
}

function replacing(text: string, picked: string, holders: readonly RoleHolder[], role: string): Result<Change> {
  const { goes = picked, comes } = replacementIn(text);
  const joined = joining(comes, holders, role);
  if (!joined.ok) return joined;
  if (goes === "" && holders.length > 1) {
    const names = holders.map(({ name }) => name);
    return refuse(
      `${listed(names)} sit as ${role}. Name whom to replace, as in "replace ${names[0]} with ${tidy(comes)}".`,
    );
  }
  const old = goes === "" ? accept(holders[0] as RoleHolder | undefined) : holderIn(goes, holders, role);
  if (!old.ok) return old;
  const { ruling } = joined.value;
  return accept({
    ruling: { ...ruling, change: "replace", replaces: old.value?.steam },
    text: `${ruling.name} takes over as ${role}${old.value ? `, in place of ${old.value.name}` : ""}.`,
  });
}

export function seatCorrection<K extends Kinds>(session: Session<K>): Correction<K["frame"]> {
  const { state, rules } = session;
  const roles = [...rules.sides, ...session.commanders().map(({ id }) => id), GM].map((id) => ({
    id,
    label: id === GM ? "Game master" : session.nameOf(id),
  }));
  const members = membersOf(session.seated(), state.office.rulings);
  const partners = members.filter((one) => members.some((other) => other !== one && other.role === one.role));
  const whom = pickField(
    "whom",
    "In place of, where a role has several people",
    partners.map(({ steam, name }) => ({ id: steam, label: name })),
  );
  const fields = [
    pickField("role", "Role", roles),
    pickField("change", "Change", plainOptions(["replace", "join", "leave"])),
    PERSON,
    ...(partners.length > 0 ? [{ ...whom, optional: true }] : []),
  ];
  return correction("people", "seat", "Change who plays, or hand over", formOf(fields), (answer) => {
    const [role, how, typed] = [pickIn(answer, "role"), pickIn(answer, "change"), textIn(answer, "person")];
    const [holders, name] = [
      members.filter((member) => member.role === role),
      role === GM ? "game master" : session.nameOf(role),
    ];
    // The sheet keeps a pick that was made for another role, and has no way to clear it.
    const picked = holders.length > 1 ? pickIn(answer, "whom") : "";
    const change =
      how === "replace"
        ? replacing(typed, picked, holders, name)
        : (how === "join" ? joining : leaving)(typed, holders, name);
    if (!change.ok) return change;
    notice(state, change.value.text);
    state.office = { ...state.office, rulings: [...state.office.rulings, { ...change.value.ruling, role }] };
    return stay();
  });
}

export function guestCorrection<K extends Kinds>(session: Session<K>): Correction<K["frame"]> {
  const { state } = session;
  const debts = debtsOf(session);
  const open = debts.filter(({ delegable }) => delegable);
  const options = open.map((debt) => ({
    id: debtId(debt),
    label: `${session.nameOf(askedOf(debt))}: ${debt.matter.label}`,
  }));
  return correction(
    "people",
    "guest",
    "Invite a guest to a battle",
    formOf([pickField("debt", "In place of", options), PERSON]),
    (answer) => {
      const person = personIn(textIn(answer, "person"));
      if (!person.ok) return person;
      const { side, commander, matter } = open[options.findIndex(({ id }) => id === pickIn(answer, "debt"))];
      const others = state.office.guests.filter(
        (other) =>
          other.steam !== person.value.steam &&
          debts.some((debt) => debt.matter.id === other.matter) &&
          (other.matter !== matter.id || other.side !== side),
      );
      notice(
        state,
        `${person.value.name} is a guest, and fights ${matter.label} in ${session.nameOf(commander ?? side)}'s place.`,
      );
      state.office = { ...state.office, guests: [...others, { ...person.value, side, matter: matter.id }] };
      return stay();
    },
  );
}
