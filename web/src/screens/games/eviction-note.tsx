import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { installPrompt, mayBeEvicted } from '../../storage/eviction';
import { games } from '../../storage/games';

export function EvictionNote() {
  if (!mayBeEvicted.value || !games.value?.length) return null;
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
