// Whoever first asks to play again opens the room, and the others join it in their own seats.
import { EngineError } from 'rollwise';
import { go } from '../../app/router';
import { ask } from '../../engine/client';
import { rematchCode } from '../../live/codes';
import { enterRoom } from '../../live/lines';
import { doorTo } from '../../live/links';
import { sitDown } from '../../live/live-game';
import { startGame } from '../../storage/snapshot';
import { inviteToNew } from './live-parts';

const unless = (code: string) => (error: unknown) => {
  if (!(error instanceof EngineError && error.fault.code === code)) throw error;
  return undefined;
};

export async function startRematch(
  past: { code: string; id?: string },
  seats: string[],
  game: Parameters<typeof startGame>[0],
): Promise<void> {
  const code = rematchCode(past.code, past.id ?? '');
  const line = await enterRoom(doorTo(code)).catch(unless('live.no-such-game'));
  const there = line?.games.peek().get(0);
  if (!line || !there) {
    const isStarted = await startGame(game, (key) => inviteToNew(key, code, seats)).then(
      () => true,
      unless('live.code-taken'),
    );
    // Otherwise another phone was a moment quicker.
    if (!isStarted && !line) await startRematch(past, seats, game);
    return;
  }
  const { id, state } = await ask('open', { record: there.record });
  if (state.over) return startRematch({ code, id }, seats, game);
  const isFree = (name: string) =>
    state.players.some((player, seat) => player.name === name && there.seats[seat]?.holder === 'none');
  for (const seat of seats.filter(isFree)) await sitDown(line, { seat });
  go(`live/${code}`);
}
