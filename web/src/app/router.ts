// Addresses are "#/screen/id?key=value". Only the part after the # changes, so any host can serve them,
// and it never learns what a link holds.
import { effect, signal } from '@preact/signals';
import { draft } from '../storage/preferences';
import { replaceAddress, watchAddress } from './history';

export interface Route {
  screen: string;
  id: string;
  params: URLSearchParams;
}

export type Params = Record<string, string | number | undefined>;

function readRoute(hash: string): Route {
  const [, screen = '', id = '', query = ''] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  return { screen, id, params: new URLSearchParams(query) };
}

export const route = signal(readRoute(location.hash));

/** Counts the links followed. Each starts its screen afresh, which `setParams` does not. */
export const visit = signal(0);

watchAddress((hash) => {
  route.value = readRoute(hash);
  visit.value++;
});

export function href(path: string, params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(params)) {
    if (value !== undefined && value !== '') query.set(key, String(value));
  }
  // Left readable, since a position's link is something that people edit.
  const text = query.toString().replace(/%2C|%3D|%7E/g, decodeURIComponent);
  return `#/${path}${text && `?${text}`}`;
}

export const fullLink = (hash: string) => new URL(hash, location.href).href;

export function go(path: string, params?: Params) {
  location.hash = href(path, params);
}

/** Changes the present screen's parameters without adding a step to the browser's history. */
export function setParams(changes: Params) {
  const { screen, id, params } = route.value;
  const path = id === '' ? screen : `${screen}/${id}`;
  const hash = href(path, { ...Object.fromEntries(params), ...changes });
  replaceAddress(hash);
  route.value = readRoute(hash);
}

const lastParams = draft<Record<string, Params>>('addresses', {});

effect(() => {
  const { screen, id, params } = route.value;
  if (id === '') lastParams.value = { ...lastParams.peek(), [screen]: Object.fromEntries(params) };
});

/** For an address that cannot be opened, to which no tab should lead back. */
export function forgetAddress() {
  lastParams.value = { ...lastParams.peek(), [route.peek().screen]: {} };
}

/** The address of a screen as it was left, for a tab that leads back to it. */
export const resumeHref = (screen: string, changes: Params = {}) =>
  href(screen, { ...lastParams.value[screen], ...changes });

/** Keeps those addresses from leading back to something that has since been changed or deleted. */
export function replaceInLastParams(key: string, from: string, to: string | undefined) {
  const replaced = ([screen, params]: [string, Params]) =>
    [screen, params[key] !== from ? params : to === undefined ? {} : { ...params, [key]: to }] as const;
  lastParams.value = Object.fromEntries(Object.entries(lastParams.peek()).map(replaced));
}

export const param = (key: string) => route.value.params.get(key) ?? undefined;

/** Undefined unless the parameter is digits. */
export function numberParam(key: string): number | undefined {
  const text = param(key) ?? '';
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
