import { words } from '../../app/language';
import type { Grade } from '../../engine/protocol';

const ladder = ['beginner', 'casual', 'strong', 'perfect'] as const;

/** The bots in a row, with the one that the player is nearest marked. */
export function GradeLadder({ grade }: { grade: Grade }) {
  if (!grade.level) return null;
  return (
    <ol class="grade-ladder" aria-hidden="true">
      {ladder.map((level) => (
        <li key={level} class={level === grade.level ? 'reached' : undefined}>
          {words.levels[level]}
        </li>
      ))}
    </ol>
  );
}
