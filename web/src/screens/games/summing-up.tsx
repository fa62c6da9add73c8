// Who is best: the games played here and the imported sheets together, one rule set at a time.
import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import type { Statistics, StatsFile } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import type { StoredGame } from '../../storage/database';
import { draft } from '../../storage/preferences';
import { filesToSum } from '../../storage/sheet-reading';
import type { Sheet } from '../../storage/sheets';
import { Awaited } from '../../ui/awaited';
import { Select } from '../../ui/fields';
import { Findings } from './sheet-details';
import { SheetList } from './sheet-list';
import { Habits, HeadToHead, Standings } from './standings';
import { Trends } from './trends';

const pickedRules = draft('summed-rules', '');

/** Optimal play's figures can take long, so they wait to be asked for unless they are at hand. */
function HabitsBesideOptimal({
  statistics,
  files,
  place,
}: {
  statistics: Statistics;
  files: StatsFile[];
  place: number;
}) {
  const [isWanted, setWanted] = useState(false);
  const work = useAnswer('stats', isWanted ? { files, optimal: true } : undefined);
  const compared = work.value && [work.value, ...work.value.others][place];
  return (
    <Habits statistics={compared ?? statistics}>
      {!isWanted && !statistics.optimal && (
        <button type="button" class="button" onClick={() => setWanted(true)}>
          {words.stats.compare}
        </button>
      )}
      <Awaited work={work}>
        {() => !compared?.optimal && <p class="callout">{words.work.tooLarge}</p>}
      </Awaited>
    </Habits>
  );
}

export function SummingUp({ games, sheets }: { games: StoredGame[]; sheets: Sheet[] }) {
  const { records, files } = filesToSum(games, sheets);
  const work = useAnswer('stats', files.length > 0 ? { files } : undefined);
  if (files.length === 0) return null;

  const { problems = [], notes = [] } = work.latest ?? {};
  const isOfRecord = ({ file }: { file: string }) => records.has(file);
  const groups: Statistics[] = work.latest ? [work.latest, ...work.latest.others] : [];
  const keys = groups.map(({ title = '' }) => title);
  const place = Math.max(0, keys.indexOf(pickedRules.value));
  const shown = groups[place];
  return (
    <>
      {sheets.length > 0 && <SheetList sheets={sheets} report={work.latest} />}
      <Findings problems={problems.filter(isOfRecord)} notes={notes.filter(isOfRecord)} />
      <Awaited work={work}>{() => null}</Awaited>
      {groups.length > 1 && (
        <Select
          label={words.stats.figuresOf}
          options={groups.map(({ title = '', games: count }) => [
            title,
            `${title} · ${words.stats.games(count)}`,
          ])}
          value={keys[place]}
          onChange={(key) => (pickedRules.value = key)}
        />
      )}
      {shown?.rules && (
        <>
          <Standings statistics={shown} />
          <HeadToHead statistics={shown} />
          <Trends games={shown.records?.flatMap((name) => records.get(name) ?? []) ?? []} />
          <HabitsBesideOptimal statistics={shown} files={files} place={place} />
        </>
      )}
    </>
  );
}
