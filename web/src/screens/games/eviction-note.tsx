import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { installPrompt, isInstalled, isIos, mayBeEvicted } from '../../storage/eviction';
import { games } from '../../storage/games';
import { sheets } from '../../storage/sheets';

/** How this browser may lose the games, and what to do about it. */
export function EvictionNote() {
  const hasGames = Boolean(games.value?.length) || Boolean(sheets.value?.length);
  if (isIos && isInstalled)
    return games.value?.length === 0 ? <p class="callout">{words.games.separateOnIos}</p> : null;
  if (!hasGames || !mayBeEvicted.value) return null;
  if (isIos) return <p class="callout">{words.games.evictedOnIos}</p>;
  const prompt = installPrompt.value;
  return (
    <p class="callout">
      {words.games.mayBeEvicted}{' '}
      {prompt && (
        <button type="button" class="link" onClick={() => attempt(prompt.prompt())}>
          {words.games.install}
        </button>
      )}
    </p>
  );
}
