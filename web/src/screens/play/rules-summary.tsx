import { nameOf, rowsOf, wordingOf } from '../../app/format';
import { words } from '../../app/language';
import { packRules } from '../../app/links';
import { href } from '../../app/router';
import type { CardRules, RulesSource } from '../../engine/protocol';
import { useWeights } from '../../engine/use-answer';
import { Icon } from '../../ui/icon';
import { Panel } from '../../ui/layout';

/** What a player is about to start. */
export function RulesSummary({ rules, source }: { rules: CardRules; source: RulesSource }) {
  useWeights(source);
  const link = { rules: packRules(source) };
  return (
    <Panel title={rules.title}>
      <p>{rules.in_words.map(wordingOf).join(' ')}</p>
      <ul class="box-list">
        {rowsOf(rules).map((box) => {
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
