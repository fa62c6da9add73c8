import { useState } from 'preact/hooks';
import { nameOf } from '../../app/format';
import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import type { Problem } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { deleteSheet, rereadSheet, type Sheet } from '../../storage/sheets';
import { sheetFile } from '../../storage/transfer';
import { Confirm } from '../../ui/dialog';
import { Select } from '../../ui/fields';
import { download } from '../../ui/files';
import { IconButton } from '../../ui/icon';
import { Panel } from '../../ui/layout';
import { RulesPicker } from '../../ui/rules-picker';

const mostProblems = 20;
const roles = ['player', 'date', 'game', 'extra', 'bonus', 'total', 'ignore'] as const;

interface FindingsProps {
  problems: Problem[];
  notes: Problem[];
}

/** The cards that do not count, and slips in those that do. */
export function Findings({ problems, notes }: FindingsProps) {
  const list = (items: Problem[], tone: string, title: string) =>
    items.length > 0 && (
      <div class={`callout stack ${tone}`} role="status">
        <strong>{title}</strong>
        <ul class="stack tight">
          {items.slice(0, mostProblems).map(({ file, line, error }, index) => (
            <li key={index}>{`${line > 0 ? `${file}:${line}` : file}: ${error}`}</li>
          ))}
          {items.length > mostProblems && <li>{words.sheets.andMore(items.length - mostProblems)}</li>}
        </ul>
      </div>
    );
  return (
    <>
      {list(problems, 'failed', words.sheets.problems)}
      {list(notes, '', words.sheets.notes)}
    </>
  );
}

/** Those that the engine does not know, and those that the person has explained. */
function Headings({ sheet: { name, rules, map }, unknown }: { sheet: Sheet; unknown: string[] }) {
  const described = useAnswer('rules', { rules }).latest;
  const meanings = [
    ['', words.sheets.unexplained] as const,
    ...(described?.kind === 'card' ? described.boxes : []).map((box) => [box.id, nameOf(box)] as const),
    ...roles.map((role) => [role, words.sheets[role]] as const),
  ];
  const explain = (heading: string, meaning: string) =>
    rereadSheet(name, (reading) => ({
      map: Object.fromEntries(
        Object.entries({ ...reading.map, [heading]: meaning }).filter(([, given]) => given),
      ),
    }));
  return (
    <>
      {[...new Set([...Object.keys(map), ...unknown])].sort().map((heading) => (
        <Select
          key={heading}
          label={words.sheets.meaningOf(heading)}
          options={meanings}
          value={Object.hasOwn(map, heading) ? map[heading] : ''}
          onChange={(meaning) => attempt(explain(heading, meaning))}
        />
      ))}
    </>
  );
}

export function SheetList({ sheets, problems, notes }: FindingsProps & { sheets: Sheet[] }) {
  const [doomed, setDoomed] = useState<string>();
  return (
    <Panel title={words.sheets.title}>
      <ul class="rows">
        {sheets.map((sheet) => {
          const { name } = sheet;
          const own = (items: Problem[]) => items.filter(({ file }) => file === name);
          return (
            <li key={name} class="stack tight" aria-label={name}>
              <div class="spread sheet-name">
                <strong>{name}</strong>
                <IconButton
                  icon="download"
                  label={words.work.download(name)}
                  onClick={() => download(name, sheetFile(sheet))}
                />
                <IconButton icon="trash" label={words.sheets.delete} onClick={() => setDoomed(name)} />
              </div>
              <RulesPicker
                label={words.sheets.playedUnder}
                source={sheet.rules}
                onChange={(rules) => attempt(rereadSheet(name, () => ({ rules })))}
              />
              <Headings sheet={sheet} unknown={own(problems).flatMap(({ headings = [] }) => headings)} />
              <Findings problems={own(problems).filter(({ headings }) => !headings)} notes={own(notes)} />
              {own(problems).some(({ headings }) => headings) && (
                <p class="callout failed" role="status">
                  {words.sheets.needsMeanings}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {doomed !== undefined && (
        <Confirm
          title={words.sheets.delete}
          action={words.sheets.delete}
          onConfirm={() => attempt(deleteSheet(doomed))}
          onClose={() => setDoomed(undefined)}
        >
          {words.sheets.deleteEffect(doomed)}
        </Confirm>
      )}
    </Panel>
  );
}
