import type { ComponentChildren } from 'preact';
import { dayOf, listed, plural } from '../../app/format';
import { words } from '../../app/language';
import { href } from '../../app/router';
import type { StoredGame, Summary } from '../../storage/database';
import { pathOf } from '../../storage/snapshot';
import { Die } from '../../ui/dice';
import { rulesName } from '../../ui/rules-picker';
import './games.css';

function headline({ players, totals, champion }: Summary): string {
  if (totals) return listed(players.map((name, seat) => `${name} ${totals[seat] ?? 0}`));
  return champion === undefined ? words.games.players(players.length) : words.games.champion(champion);
}

interface Props {
  games: StoredGame[];
  toolsFor?: (game: StoredGame) => ComponentChildren;
}

/** Each leads to its review if it has one, and otherwise to its table. */
export function GameList({ games, toolsFor }: Props) {
  return (
    <ul class="rows game-list">
      {games.map((game) => {
        const { summary } = game;
        const isCard = summary.kind === 'card';
        const about = [
          rulesName({ id: summary.rulesId, name: summary.rules }),
          summary.table,
          dayOf(game.created),
        ];
        return (
          <li key={game.id} class={isCard ? undefined : 'chinese-dice'}>
            <a href={href(isCard && summary.over ? `review/${game.id}` : pathOf(game))}>
              <Die face={isCard ? 5 : 4} />
              <strong>{headline(summary)}</strong>
              <span class="quiet">
                {about.filter(Boolean).join(' · ')}{' '}
                {!summary.over && <span class="badge open">{words.games.inPlay}</span>}
              </span>
            </a>
            {toolsFor?.(game)}
          </li>
        );
      })}
    </ul>
  );
}
