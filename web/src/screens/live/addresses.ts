import { useLayoutEffect, useState } from 'preact/hooks';
import { fullLink, href, param, setParams, type Params } from '../../app/router';
import { newToken, typedCode } from '../../live/codes';
import type { Line } from '../../live/line';
import { keepToken, tokens } from '../../live/links';
import { isLocalLink } from '../../ui/share';

/** Gives a link to a screen of the room. A host at localhost passes on the address that other phones can reach. */
export function roomLink(line: Line, screen: string, params?: Params): string {
  const hash = href(`${screen}/${line.code}`, params);
  const lan = line.welcome.value?.lan_link;
  return lan !== undefined && isLocalLink(location.href) ? lan + hash : fullLink(hash);
}

/** Gives the code and the token for a room. A link's token is kept, and leaves the address bar. */
export function useDoor(typed: string, table?: number) {
  const code = typedCode(typed);
  const name = table === undefined ? code : `${code ?? ''}/${table}`;
  // A visitor's token is kept only if it comes to hold a seat.
  const [visitorsToken] = useState(newToken);
  const given = param('token');
  useLayoutEffect(() => {
    if (given === undefined || name === undefined) return;
    keepToken(name, given);
    setParams({ token: undefined });
  }, [given, name]);
  return code === undefined ? undefined : { code, token: given ?? tokens.value[name ?? ''] ?? visitorsToken };
}
