import { defineWords } from '../../app/language';
import { attempt } from '../../app/notices';
import { installPrompt, mayBeEvicted } from '../../storage/eviction';
import { games } from '../../storage/games';

const words = defineWords({
  mayBeEvicted: [
    'This browser may clear your games when space runs short or after weeks unused. Add Rollwise to the home screen, or export them now and then.',
    '空间不足或长期未用时，浏览器可能会清除这些记录。建议把 Rollwise 添加到主屏幕，或定期导出。',
  ],
  install: ['Install', '安装'],
});

export function EvictionNote() {
  if (!mayBeEvicted.value || !games.value?.length) return null;
  const prompt = installPrompt.value;
  return (
    <p class="callout">
      {words.mayBeEvicted}{' '}
      {prompt && (
        <button type="button" class="link" onClick={() => attempt(prompt.prompt())}>
          {words.install}
        </button>
      )}
    </p>
  );
}
