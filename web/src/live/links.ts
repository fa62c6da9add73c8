// What ties a stored game to a room. It is kept apart from the game, so that no export holds a token.
import type { FairDice } from '../engine/protocol';
import { remembered } from '../storage/preferences';
import { newToken } from './codes';
import type { Door } from './lines';
import type { Seating } from './messages';

export interface Link extends Door {
  table: number;
  /** As the server last gave it. */
  seating?: Seating;
  /** The number of the last note that this phone has shown. */
  noted?: number;
  /** The dice must keep to the seal that this phone saw first. */
  seal?: FairDice['seal'];
  /** At a party's table: the record that the server has, and one that may have reached it since. */
  synced?: string;
  sent?: string;
}

/** By the game's key. */
export const links = remembered<Record<string, Link | undefined>>('live-games', {});

export function setLink(key: string, link: Link | undefined) {
  links.value = { ...links.peek(), [key]: link };
}

export function changeLink(key: string, changes: Partial<Link>) {
  const link = links.peek()[key];
  if (link) setLink(key, { ...link, ...changes });
}

export const keyOfGameAt = (code: string, table: number) =>
  Object.entries(links.value).find(([, link]) => link?.code === code && link.table === table)?.[0];

/** The tokens of rooms that have no stored game yet, or are parties. A table's goes by `CODE/NUMBER`. */
export const tokens = remembered<Record<string, string | undefined>>('live-tokens', {});

/** What this phone has mixed into the dice of each room. */
export const ownValues = remembered<Record<string, string | undefined>>('live-values', {});

export function withLatest(kept: Record<string, string | undefined>, name: string, text: string) {
  const mostKept = 300;
  const others = Object.entries(kept).filter(([other]) => other !== name);
  return { ...Object.fromEntries(others.slice(-mostKept)), [name]: text };
}

export function keepToken(name: string, token: string) {
  tokens.value = withLatest(tokens.peek(), name, token);
}

/** Gives a room with this phone's token for it, or with a new one. */
export const doorTo = (code: string): Door => ({ code, token: tokens.peek()[code] ?? newToken() });

/** The code of the party that this device hosts. */
export const hostedParty = remembered('live-party');

/** Says whether the seat is this phone's. */
export const holdsSeat = (key: string, seat: number | undefined) =>
  links.value[key]?.seating?.seats[seat ?? -1]?.holder === 'you';
