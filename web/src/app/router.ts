// Addresses are "#/screen/id?key=value". Only the part after the # changes, so any host can serve them,
// and it never learns what a link holds.
import { signal } from '@preact/signals';

export interface Route {
  screen: string;
  id: string;
  params: URLSearchParams;
}

export type Params = Record<string, string | number | undefined>;

function readRoute(): Route {
  const [, screen = '', id = '', query = ''] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { screen, id, params: new URLSearchParams(query) };
}

export const route = signal(readRoute());

/** Counts the links followed. Each starts its screen afresh, which `setParams` does not. */
export const visit = signal(0);

addEventListener('hashchange', () => {
  route.value = readRoute();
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
  history.replaceState(null, '', href(path, { ...Object.fromEntries(params), ...changes }));
  route.value = readRoute();
}

export const param = (key: string) => route.value.params.get(key) ?? undefined;

/** Undefined unless the parameter is digits. */
export function numberParam(key: string): number | undefined {
  const text = param(key) ?? '';
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
