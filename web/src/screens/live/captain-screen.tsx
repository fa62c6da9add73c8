// Where a table's QR code leads: to its game if it has begun, and otherwise to the form that starts it.
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { numberParam, route } from '../../app/router';
import type { Line } from '../../live/line';
import { keyOfGameAt, setLink } from '../../live/links';
import type { LiveState } from '../../live/messages';
import { storeLiveGame } from '../../live/sync';
import { games } from '../../storage/games';
import { Failure } from '../../ui/awaited';
import { Page, Panel } from '../../ui/layout';
import { TableForm } from '../bobing/table-form';
import { useDoor } from './addresses';
import { Redirect, RoomPage } from './room-page';

function TakeOver({ line, state }: { line: Line; state: LiveState }) {
  useLayoutEffect(() => attempt(storeLiveGame(line, state)), [line, state]);
  return null;
}

export function CaptainScreen() {
  const table = numberParam('table') ?? 0;
  const door = useDoor(route.value.id, table);
  const key = door && table > 0 ? keyOfGameAt(door.code, table) : undefined;
  if (!games.value) return null;
  if (games.value.some(({ id }) => id === key)) return <Redirect path={`table/${key ?? ''}`} />;
  return (
    <RoomPage door={door}>
      {(line, { party }) => {
        const name = party?.captain_of === table ? party.tables[table - 1] : undefined;
        const state = line.games.value.get(table);
        if (name !== undefined && state) return <TakeOver line={line} state={state} />;
        const link = (started: string) =>
          setLink(started, { code: line.code, token: line.token, table, synced: '' });
        return (
          <Page title={name ?? words.party.title} lead={name && words.party.captainLead}>
            {name === undefined ? (
              <Failure error={words.party.onlyCaptain} />
            ) : (
              <Panel>
                <TableForm rules={party?.rules} partyTable={name} onStart={link} />
              </Panel>
            )}
          </Page>
        );
      }}
    </RoomPage>
  );
}
