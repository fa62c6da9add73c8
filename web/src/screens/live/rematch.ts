// Whoever first asks to play again opens the room, and the others join it in their own seats.
import { EngineError } from 'rollwise';
import { go } from '../../app/router';
import type { CardView } from '../../engine/protocol';
import { newToken, rematchCode } from '../../live/codes';
import { holdLine } from '../../live/lines';
import { keyOfGameAt, tokens, type Link } from '../../live/links';
import { sitDown } from '../../live/live-game';
import { startGame } from '../../storage/snapshot';
import { inviteToNew } from './live-parts';

async function join(code: string, seats: string[]) {
  const [line, release] = holdLine({ code, token: tokens.peek()[code] ?? newToken() });
  // Where a seat has been taken or renamed meanwhile, the room's page offers the others.
  await Promise.allSettled(seats.map((seat) => sitDown(line, { seat })));
  release();
}

export async function startRematch(link: Link, view: CardView, game: Parameters<typeof startGame>[0]) {
  const code = rematchCode(link.code, view.id ?? '');
  const seats = view.state.players
    .filter(({ left }, seat) => !left && link.seating?.seats[seat]?.holder === 'you')
    .map(({ name }) => name);
  try {
    if (keyOfGameAt(code, 0) === undefined) await startGame(game, (key) => inviteToNew(key, code, seats));
    else go(`live/${code}`);
  } catch (error) {
    if (!(error instanceof EngineError && error.fault.code === 'live.code-taken')) throw error;
    await join(code, seats);
    go(`live/${code}`);
  }
}
