import { nameOf, plural } from '../../app/format';
import { defineWords } from '../../app/language';
import { packRules } from '../../app/links';
import { href } from '../../app/router';
import type { CardRules, RulesSource } from '../../engine/rules';
import { Icon } from '../../ui/icon';
import { Panel } from '../../ui/layout';
import { rulesName } from '../../ui/rules-picker';

const words = defineWords({
  turn: [
    ({ dice, rolls }: CardRules) =>
      `${plural(dice, 'die', 'dice')}, and up to ${plural(rolls, 'throw')} a turn. Each turn fills one box.`,
    ({ dice, rolls }: CardRules) => `${dice} 颗骰子，每回合最多掷 ${rolls} 次，然后填一项。`,
  ],
  bonus: [
    (points: number, sum: number) => ` Upper boxes that add up to ${sum} earn ${points} more.`,
    (points: number, sum: number) => `上区合计达到 ${sum} 分，奖励 ${points} 分。`,
  ],
  upTo: [(points: number) => `up to ${points}`, (points: number) => `最多 ${points}`],
  print: ['Blank card', '空白记分卡'],
  change: ['Change a rule', '修改规则'],
});

/** What a player is about to start. */
export function RulesSummary({ rules, source }: { rules: CardRules; source: RulesSource }) {
  const link = { rules: packRules(source) };
  return (
    <Panel title={rulesName(rules)}>
      <p>
        {words.turn(rules)}
        {rules.bonus && words.bonus(rules.bonus.points, rules.bonus.threshold)}
      </p>
      <ul class="box-list">
        {rules.boxes.map((box) => {
          const most = box.possible_points.at(-1) ?? 0;
          return (
            <li key={box.id} class="spread">
              <span>{nameOf(box)}</span>{' '}
              <span class="quiet">{box.possible_points.length > 2 ? words.upTo(most) : most}</span>
            </li>
          );
        })}
      </ul>
      <div class="actions">
        <a class="button" href={href('sheet', link)}>
          <Icon name="print" /> {words.print}
        </a>
        <a class="button" href={href('rules', link)}>
          <Icon name="pen" /> {words.change}
        </a>
      </div>
    </Panel>
  );
}
