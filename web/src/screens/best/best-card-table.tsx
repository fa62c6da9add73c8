import { nameById } from '../../app/format';
import type { BestCard } from '../../engine/best';
import type { CardRules } from '../../engine/rules';
import { DiceText } from '../../ui/dice';
import { Table } from '../../ui/layout';
import { common } from '../../ui/words';
import { words } from './words';

interface Props {
  label: string;
  rules: CardRules;
  card: BestCard;
}

export function BestCardTable({ label, rules, card }: Props) {
  const bonus = rules.bonus || card.bonus > 0 ? [[common.bonus, '', '', card.bonus]] : [];
  return (
    <Table
      label={label}
      head={[common.box, common.dice, words.round, common.points]}
      textColumns={2}
      rows={card.boxes.map(({ id, roll, round, points }) => [
        nameById(rules.boxes, id),
        <DiceText dice={roll} />,
        round,
        points,
      ])}
      foot={[...bonus, [common.total, '', '', card.total]]}
    />
  );
}
