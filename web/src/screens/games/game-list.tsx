import type { ComponentChildren } from 'preact';
import { dayOf, listed, plural } from '../../app/format';
import { defineWords } from '../../app/language';
import { href } from '../../app/router';
import type { StoredGame, Summary } from '../../storage/database';
import { pathOf } from '../../storage/snapshot';
import { Die } from '../../ui/dice';
import { rulesName } from '../../ui/rules-picker';
import './games.css';

const words = defineWords({
  inPlay: ['In play', '进行中'],
  champion: [(name: string) => `Champion: ${name}`, (name: string) => `状元：${name}`],
  players: [(count: number) => plural(count, 'player'), (count: number) => `${count} 位玩家`],
});

function headline({ players, totals, champion }: Summary): string {
  if (totals) return listed(players.map((name, seat) => `${name} ${totals[seat] ?? 0}`));
  return champion === undefined ? words.players(players.length) : words.champion(champion);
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
                {!summary.over && <span class="badge open">{words.inPlay}</span>}
              </span>
            </a>
            {toolsFor?.(game)}
          </li>
        );
      })}
    </ul>
  );
}
