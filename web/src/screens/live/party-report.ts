import { useEffect, useRef, useState } from 'preact/hooks';
import type { EventReport, Ledger } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import type { Line } from '../../live/line';
import type { Party } from '../../live/messages';

/** Follows a value, but no more than once in so many milliseconds, since thirty tables throw all the time. */
function useThrottled<Value>(value: Value, pause: number): Value {
  const [shown, setShown] = useState(value);
  const last = useRef(0);
  useEffect(() => {
    const show = () => {
      last.current = Date.now();
      setShown(value);
    };
    const timer = setTimeout(show, Math.max(0, last.current + pause - Date.now()));
    return () => clearTimeout(timer);
  }, [value, pause]);
  return shown;
}

export interface PartyTable {
  number: number;
  name: string;
  /** It is absent until the captain has started. */
  ledger?: Ledger;
  times: number[];
}

export interface PartyReport {
  report?: EventReport;
  error?: unknown;
  tables: PartyTable[];
  final?: Ledger;
}

export function usePartyReport(line: Line, party: Party, forecast = false): PartyReport {
  const states = useThrottled(line.games.value, 500);
  const records = [...states.values()].sort((a, b) => a.table - b.table).map(({ record }) => record);
  const request = records.length > 0 ? { tables: records, rules: party.rules, forecast } : undefined;
  const { latest: report, error } = useAnswer('event', request);
  const tables = party.tables.map((name, index) => ({
    number: index + 1,
    name,
    ledger: report?.tables.find((table) => table.name === name),
    times: states.get(index + 1)?.times ?? [],
  }));
  return { report, error, tables, final: report?.finals?.[0] };
}
