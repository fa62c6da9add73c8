// Keeps one line to each room for as long as a screen or a game needs it.
import { effect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '../app/language';
import { Line } from './line';

export interface Door {
  code: string;
  token: string;
}

const held = new Map<string, { line: Line; holders: number }>();

/** Gives the line and the means to let go of it. It lingers, so that the next screen finds it open. */
export function holdLine({ code, token }: Door, creation?: object): [Line, (lingers?: boolean) => void] {
  const name = `${code} ${token}`;
  const entry = held.get(name) ?? { line: new Line(code, token, creation), holders: 0 };
  held.set(name, entry);
  entry.holders++;
  const release = () => {
    if (--entry.holders > 0) return;
    held.delete(name);
    entry.line.close();
  };
  return [entry.line, (lingers = true) => (lingers ? void setTimeout(release, 3000) : release())];
}

export function useLine(door: Door | undefined): Line | undefined {
  const [line, setLine] = useState<Line>();
  const { code, token } = door ?? {};
  useLayoutEffect(() => {
    if (code === undefined || token === undefined) return;
    const [own, release] = holdLine({ code, token });
    setLine(own);
    return release;
  }, [code, token]);
  return line?.code === code && line?.token === token ? line : undefined;
}

/** With a `creation` it makes the room first. It fails unless the server answers at the first try. */
export async function enterRoom(door: Door, creation?: object): Promise<Line> {
  const [line, release] = holdLine(door, creation);
  let unwatch: () => void = () => undefined;
  try {
    return await new Promise((resolve, reject) => {
      unwatch = effect(() => {
        if (line.isUp.value) resolve(line);
        if (line.refusal.value) reject(line.refusal.value);
        if (line.isLost.value) reject(new Error(words.live.noServer));
      });
    });
  } finally {
    unwatch();
    // A line that has failed must not make its room after all.
    release(line.isUp.peek());
  }
}
