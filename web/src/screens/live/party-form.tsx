import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import { go, href } from '../../app/router';
import type { RulesSource } from '../../engine/protocol';
import { hasServer, newCode, newToken, shownCode } from '../../live/codes';
import { enterRoom } from '../../live/lines';
import { hostedParty, keepToken } from '../../live/links';
import { Refusal } from '../../ui/awaited';
import { Confirm } from '../../ui/dialog';
import { NumberField } from '../../ui/fields';
import { Panel } from '../../ui/layout';

const mostTables = 100;

/** Opens one room for all the tables, by the rules as they are now. */
export function PartyForm({ rules }: { rules: RulesSource | undefined }) {
  const [count, setCount] = useState<number | undefined>(3);
  const [error, setError] = useState<unknown>();
  const [isAsking, setAsking] = useState(false);
  if (!hasServer) return null;
  const open = () => {
    const door = { code: newCode(), token: newToken() };
    const tables = Array.from({ length: count ?? 0 }, (_, index) => words.party.table(index + 1));
    keepToken(door.code, door.token);
    enterRoom(door, { rules, tables }).then(() => go(`party/${door.code}`), setError);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (hostedParty.value === '') open();
    else setAsking(true);
  };
  return (
    <Panel title={words.party.severalTables}>
      {hostedParty.value !== '' && (
        <a class="button primary" href={href(`party/${hostedParty.value}`)}>
          {words.party.back}
        </a>
      )}
      <p class="quiet">{words.party.about}</p>
      <form class="pairs" onSubmit={submit}>
        <NumberField
          label={words.party.tableCount}
          min={1}
          max={mostTables}
          value={count}
          onChange={setCount}
        />
        <button class="button" disabled={rules === undefined}>
          {words.party.open}
        </button>
      </form>
      <Refusal error={error} />
      {isAsking && (
        <Confirm
          title={words.event.newParty}
          action={words.party.open}
          onConfirm={open}
          onClose={() => setAsking(false)}
        >
          {words.party.replaces(shownCode(hostedParty.value))}
        </Confirm>
      )}
    </Panel>
  );
}
