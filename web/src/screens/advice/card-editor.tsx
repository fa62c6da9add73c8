import { useState } from 'preact/hooks';
import { nameOf } from '../../app/format';
import { defineWords } from '../../app/language';
import type { Box, CardRules } from '../../engine/rules';
import { Dialog } from '../../ui/dialog';
import { NumberField } from '../../ui/fields';
import { Panel } from '../../ui/layout';
import { PointsChips } from '../../ui/points-chips';
import { common } from '../../ui/words';

const words = defineWords({
  open: ['open', '未填'],
  reopen: ['Leave it open', '留空'],
  tapToFill: ['Tap each box that is already filled.', '点选已经填过的记分项。'],
  extras: ['Extra points so far', '已得的额外奖励分'],
});

interface Props {
  title: string;
  rules: CardRules;
  /** "ones=3,sixes=18", as in the link and on the command line. The engine judges whether it is possible. */
  card: string;
  onChange: (card: string) => void;
}

function entriesOf(card: string): Map<string, string> {
  const pairs = card.split(',').map((entry) => entry.split('='));
  return new Map(pairs.filter(([id]) => id).map(([id = '', points = '']) => [id, points]));
}

export function CardEditor({ title, rules, card, onChange }: Props) {
  const [editing, setEditing] = useState<Box>();
  const entries = entriesOf(card);
  const pointsIn = (id: string) => (entries.has(id) ? Number(entries.get(id)) : undefined);
  const fill = (id: string, points: number | undefined) => {
    if (points === undefined) entries.delete(id);
    else entries.set(id, String(points));
    setEditing(undefined);
    onChange([...entries].map((entry) => entry.join('=')).join(','));
  };
  const clear = card !== '' && (
    <button type="button" class="link" onClick={() => onChange('')}>
      {common.clear}
    </button>
  );

  return (
    <Panel title={title} tools={clear}>
      {card === '' && <p class="quiet">{words.tapToFill}</p>}
      <div class="box-grid">
        {rules.boxes.map((box) => (
          <button
            key={box.id}
            type="button"
            class={entries.has(box.id) ? 'filled' : undefined}
            onClick={() => setEditing(box)}
          >
            <span>{nameOf(box)}</span>{' '}
            <strong>{entries.get(box.id) ?? <span class="unseen">{words.open}</span>}</strong>
          </button>
        ))}
      </div>
      {rules.joker && rules.joker.extra > 0 && (entries.has(rules.joker.box) || entries.has('extra')) && (
        <NumberField
          label={words.extras}
          max={100_000}
          step={rules.joker.extra}
          value={pointsIn('extra')}
          onChange={(points) => fill('extra', points)}
        />
      )}
      {editing && (
        <Dialog title={nameOf(editing)} onClose={() => setEditing(undefined)}>
          <PointsChips
            box={editing}
            chosen={pointsIn(editing.id)}
            onPick={(points) => fill(editing.id, points)}
          />
          <button type="button" class="button" onClick={() => fill(editing.id, undefined)}>
            {words.reopen}
          </button>
        </Dialog>
      )}
    </Panel>
  );
}
