import { nameOf } from '../../app/format';
import { words } from '../../app/language';
import { packRules } from '../../app/links';
import { href } from '../../app/router';
import type { CardRules, RulesSource } from '../../engine/protocol';
import { Icon } from '../../ui/icon';
import { Panel } from '../../ui/layout';

const sentencesOf = ({ dice, rolls, order, saved_throws, bonus_throws, bonus, boxes }: CardRules) => [
  words.newGame.turn(dice, rolls),
  order && words.newGame[order],
  saved_throws && words.newGame.savedThrows,
  bonus_throws && words.newGame.bonusThrows(bonus_throws),
  bonus && words.newGame.bonus(bonus.points, bonus.threshold),
  ...(bonus?.steps ?? []).map(({ points, threshold }) => words.newGame.step(points, threshold)),
  ...boxes.map((box) => box.first_throw_wins && words.newGame.winsAtOnce(nameOf(box))),
];

/** What a player is about to start. */
export function RulesSummary({ rules, source }: { rules: CardRules; source: RulesSource }) {
  const link = { rules: packRules(source) };
  return (
    <Panel title={rules.title}>
      <p>{sentencesOf(rules).filter(Boolean).join(' ')}</p>
      <ul class="box-list">
        {rules.boxes.map((box) => {
          const most = box.possible_points.at(-1) ?? 0;
          return (
            <li key={box.id} class="spread">
              <span>{nameOf(box)}</span>{' '}
              <span class="quiet">{box.possible_points.length > 2 ? words.newGame.upTo(most) : most}</span>
            </li>
          );
        })}
      </ul>
      <div class="actions">
        <a class="button" href={href('blank-card', link)}>
          <Icon name="print" /> {words.newGame.print}
        </a>
        <a class="button" href={href('rules', link)}>
          <Icon name="pen" /> {words.newGame.change}
        </a>
      </div>
    </Panel>
  );
}
