import type { ComponentChildren } from 'preact';
import { dayOf, listed } from '../../app/format';
import { words } from '../../app/language';
import { href } from '../../app/router';
import { useAnswer } from '../../engine/use-answer';
import { holdsSeat } from '../../live/links';
import type { StoredGame, Summary } from '../../storage/database';
import { pathOf } from '../../storage/snapshot';
import { Die } from '../../ui/dice';
import { Icon } from '../../ui/icon';
import './games.css';

/** Gives the name of a stored game's rules in the present language. */
export function useRulesTitle() {
  const shipped = useAnswer('shipped', {}).latest?.rules;
  return ({ rulesId, rules }: Summary) => shipped?.find(({ id }) => id === rulesId)?.title ?? rules;
}

export function headline({ players, totals, champion }: Summary): string {
  if (totals) return listed(players.map((name, seat) => `${name} ${totals[seat] ?? 0}`));
  return champion === undefined ? words.games.players(players.length) : words.games.champion(champion);
}

export const particulars = ({ summary, created }: StoredGame, rulesTitle: string) =>
  [rulesTitle, summary.table, dayOf(created)].filter(Boolean).join(' · ');

function winnersOf({ over, players, winners, totals = [] }: Summary): string[] {
  if (!over || totals.length < 2) return [];
  // A summary stored without winners is of a game that the highest total wins.
  return players.filter((_, seat) => winners?.includes(seat) ?? totals[seat] === Math.max(...totals));
}

interface Props {
  games: StoredGame[];
  toolsFor?: (game: StoredGame) => ComponentChildren;
}

export function GameList({ games, toolsFor }: Props) {
  const titleOf = useRulesTitle();
  return (
    <ul class="rows game-list">
      {games.map((game) => {
        const { summary } = game;
        const isCard = summary.kind === 'card';
        const winners = winnersOf(summary);
        return (
          <li key={game.id} class={isCard ? undefined : 'chinese-dice'}>
            <a href={href(pathOf(game))}>
              <Die face={isCard ? 5 : 4} />
              <span>
                <strong>{headline(summary)}</strong>{' '}
                {winners.length > 0 && (
                  <span class="winner">
                    <Icon name="best" />{' '}
                    {(winners.length === 1 ? words.play.wins : words.play.tie)(listed(winners))}
                  </span>
                )}{' '}
                <span class="quiet">
                  {particulars(game, titleOf(summary))}{' '}
                  {!summary.over &&
                    (holdsSeat(game.id, summary.turn) ? (
                      <span class="badge">{words.live.yourTurn}</span>
                    ) : (
                      <span class="badge open">{words.games.inPlay}</span>
                    ))}
                </span>
              </span>
            </a>
            {toolsFor?.(game)}
          </li>
        );
      })}
    </ul>
  );
}
