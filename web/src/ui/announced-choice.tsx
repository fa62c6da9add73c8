import { nameOf } from '../app/format';
import { words } from '../app/language';
import type { CardRules } from '../engine/protocol';
import { Select } from './fields';

interface Props {
  rules: CardRules;
  /** The points in each filled box. */
  card: object;
  value: string | undefined;
  onChange: (box: string | undefined) => void;
}

/** Asks what was announced in a turn whose throws are not noted. Most rules have nothing to ask. */
export function AnnouncedChoice({ rules, card, value = '', onChange }: Props) {
  const column = rules.columns?.find(({ announce }) => announce);
  const open = rules.boxes.filter(
    (box) => column && box.column === column.id && !Object.hasOwn(card, box.id),
  );
  if (open.length === 0) return null;
  return (
    <Select
      label={words.play.announcedBox}
      options={[
        ['', words.play.nothingAnnounced],
        ...open.map((box) => [box.id, nameOf(box.row ?? box)] as const),
      ]}
      value={value}
      onChange={(box) => onChange(box || undefined)}
    />
  );
}
