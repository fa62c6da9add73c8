import { pairs, sum } from 'd3-array';
import { nameById, nameOf } from '../../app/format';
import { words } from '../../app/language';
import { route } from '../../app/router';
import type { EventReport } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { shownCode } from '../../live/codes';
import type { Line } from '../../live/line';
import type { Party } from '../../live/messages';
import { Failure } from '../../ui/awaited';
import { Page, Panel } from '../../ui/layout';
import { useWakeLock } from '../../ui/use-wake-lock';
import { useDoor } from './addresses';
import { FinalStanding, Holder, progressOf } from './party-parts';
import { usePartyReport, type PartyTable } from './party-report';
import { OutOfTouch, RoomPage } from './room-page';

/** Gives the party's seconds for a throw. It starts from the planner's usual ten, and soon goes by the tables. */
function paceOf(tables: PartyTable[]): number {
  const [usualPace, usualWeight, longestTurn] = [10, 20, 120];
  const gapsOf = ({ times }: PartyTable) =>
    pairs(times, (before, after) => after - before)
      // Throws that a phone sent together, after being out of touch, tell nothing of the pace.
      .filter((gap, index, all) => gap > 0 && gap <= longestTurn && all[index + 1] !== 0);
  const gaps = tables.filter(({ ledger }) => ledger?.noted === 'all').flatMap(gapsOf);
  return (sum(gaps) + usualPace * usualWeight) / (gaps.length + usualWeight);
}

function timeLeft({ throws_left: left }: EventReport, tables: PartyTable[]) {
  const minutes = (throws: number) => Math.max(1, Math.round((throws * paceOf(tables)) / 60));
  return left && words.party.timeLeft(minutes(left.p50), minutes(left.p90));
}

function GreatThrows({ tables, party }: { tables: PartyTable[]; party: Party }) {
  const rules = useAnswer('rules', { rules: party.rules }).latest;
  const latest = tables
    .flatMap(({ name: table, ledger, times }) =>
      (ledger?.story ?? []).map((ruling) => ({ ...ruling, table, time: times[ruling.move - 1] ?? 0 })),
    )
    .sort((a, b) => b.time - a.time || b.move - a.move)
    .slice(0, 6);
  if (latest.length === 0 || rules?.kind !== 'ladder') return null;
  return (
    <Panel title={words.party.greatThrows}>
      <ol class="rows" aria-label={words.party.greatThrows}>
        {latest.map(({ table, move, name, roll = '', rank = '' }) => (
          <li key={`${table} ${move}`}>
            <Holder champion={{ name, roll }} />
            <p class="quiet">{`${table} · ${nameById(rules.ranks, rank)}`}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function TableTile({ name, ledger }: PartyTable) {
  const left = ledger?.prizes.filter((prize) => prize.left !== undefined && prize.left > 0) ?? [];
  return (
    <li class={ledger?.over ? 'panel finished' : 'panel'} aria-label={name}>
      <p class="spread">
        <strong>{name}</strong> <span class="quiet">{progressOf(ledger)}</span>
      </p>
      {ledger && <Holder {...ledger} />}
      <p class="prizes-left">
        {left.map((prize) => (
          <span key={prize.id}>
            {nameOf(prize)} <strong>{prize.left}</strong>{' '}
          </span>
        ))}
      </p>
    </li>
  );
}

function Board({ line, party }: { line: Line; party: Party }) {
  const { report, error, tables, final } = usePartyReport(line, party, true);
  useWakeLock(true);
  const isFinalDue = final && (final.throws > 0 || tables.every(({ ledger }) => ledger?.over !== false));
  return (
    <div class="projector stack chinese-dice">
      <Page
        title={(report && timeLeft(report, tables)) ?? words.party.title}
        lead={words.party.watchBy(shownCode(line.code))}
      />
      <OutOfTouch line={line} />
      {error !== undefined && <Failure error={error} />}
      <div class="board">
        <ul class="table-tiles" aria-label={words.event.tables} style={{ '--tables': tables.length }}>
          {tables.map((table) => (
            <TableTile key={table.number} {...table} />
          ))}
        </ul>
        <div class="stack">
          {isFinalDue && (
            <Panel title={words.event.field}>
              <FinalStanding final={final} />
            </Panel>
          )}
          <GreatThrows tables={tables} party={party} />
        </div>
      </div>
    </div>
  );
}

export function ProjectorScreen() {
  return (
    <RoomPage door={useDoor(route.value.id)}>
      {(line, { party }) =>
        party ? <Board line={line} party={party} /> : <Failure error={words.party.notAParty} />
      }
    </RoomPage>
  );
}
