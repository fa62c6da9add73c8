import { useState } from 'preact/hooks';
import { nameOf } from '../../app/format';
import { words } from '../../app/language';
import type { Box, CardRow, CardRules, CardSums } from '../../engine/protocol';
import type { Work } from '../../engine/use-answer';
import { Failure } from '../../ui/awaited';
import { BoxGrid } from '../../ui/box-grid';
import { Dialog } from '../../ui/dialog';
import { Select } from '../../ui/fields';
import { Figures, Panel } from '../../ui/layout';
import { PointsChips } from '../../ui/points-chips';

interface Props {
  title: string;
  rules: CardRules;
  /** "ones=3,sixes=18", as in the link and on the command line. */
  card: string;
  /** The engine's reading of it. */
  sums: Work<CardSums>;
  onChange: (card: string) => void;
}

/** Also of a card that the engine refuses, so that it can be mended box by box. */
function entriesOf(card: string): Map<string, string> {
  const pairs = card.split(',').map((entry) => entry.split('='));
  return new Map(pairs.filter(([id]) => id).map(([id = '', points = '']) => [id, points]));
}

const cellsOf = (rules: CardRules, sums: CardSums | undefined, wanted: CardRow['kind']) =>
  sums?.columns.flatMap(({ cells }) => cells.filter((_, row) => rules.rows[row]?.kind === wanted)) ?? [];

function footOf(rules: CardRules, sums: CardSums | undefined): [string, string[]][] {
  const uppers = cellsOf(rules, sums, 'bonus').map(({ upper = 0, threshold = 0 }) => `${upper}/${threshold}`);
  return uppers.length > 0 ? [[words.common.bonus, uppers]] : [];
}

function Sums({ rules, sums }: { rules: CardRules; sums: CardSums }) {
  const figure = (label: string, value: number) => ({ label, value: String(value) });
  const bonus = cellsOf(rules, sums, 'bonus').flatMap(({ points = 0, upper = 0, threshold = 0 }) => [
    figure(words.advice.upper(threshold), upper),
    figure(words.common.bonus, points),
  ]);
  return <Figures figures={[...(rules.columns ? [] : bonus), figure(words.common.total, sums.total)]} />;
}

export function CardEditor({ title, rules, card, sums, onChange }: Props) {
  const [editing, setEditing] = useState<Box>();
  const entries = entriesOf(sums.value?.text ?? card);
  const pointsIn = (id: string) => (entries.has(id) ? Number(entries.get(id)) : undefined);
  const fill = (id: string, points: number | undefined) => {
    if (points === undefined) entries.delete(id);
    else entries.set(id, String(points));
    setEditing(undefined);
    onChange([...entries].map((entry) => entry.join('=')).join(','));
  };
  const clear = card !== '' && (
    <button type="button" class="link" onClick={() => onChange('')}>
      {words.common.clear}
    </button>
  );
  // The amount on the card is listed even if the engine refuses it, so that it can be changed.
  const possible = cellsOf(rules, sums.latest, 'extra').flatMap((cell) => cell.possible_points ?? []);
  const extras = [...new Set(['0', ...possible.map(String), entries.get('extra') ?? '0'])];

  return (
    <Panel title={title} tools={clear}>
      <p class="quiet">{words.advice.tapToFill}</p>
      <BoxGrid
        rules={rules}
        foot={footOf(rules, sums.latest)}
        buttonOf={(box) => ({
          content: entries.get(box.id) ?? <span class="unseen">{words.advice.open}</span>,
          isFilled: entries.has(box.id),
          onClick: () => setEditing(box),
        })}
      />
      {extras.length > 1 && (
        <Select
          label={words.advice.extras}
          options={extras.map((points) => [points, points])}
          value={entries.get('extra') ?? '0'}
          onChange={(points) => fill('extra', Number(points) || undefined)}
        />
      )}
      {sums.error !== undefined && <Failure error={sums.error} />}
      {sums.latest && <Sums rules={rules} sums={sums.latest} />}
      {editing && (
        <Dialog title={nameOf(editing)} onClose={() => setEditing(undefined)}>
          <PointsChips
            box={editing}
            chosen={pointsIn(editing.id)}
            onPick={(points) => fill(editing.id, points)}
          />
          <button type="button" class="button" onClick={() => fill(editing.id, undefined)}>
            {words.advice.reopen}
          </button>
        </Dialog>
      )}
    </Panel>
  );
}
