import { useEffect, useState } from 'preact/hooks';
import { language } from '../../app/language';
import type { CardView, Review } from '../../engine/protocol';
import { useAnswer, type Work } from '../../engine/use-answer';
import { withDatabase } from '../../storage/database';

declare const ENGINE_DIGEST: string;

const mostKept = 50;

const readReview = (key: string) => withDatabase((database) => database.get('reviews', key));

const keepReview = (key: string, stamp: string, review: Review) =>
  withDatabase(async (database) => {
    await database.put('reviews', { stamp, saved: Date.now(), review }, key);
    const oldestFirst = await database.getAllKeysFromIndex('reviews', 'saved');
    for (const old of oldestFirst.slice(0, -mostKept)) await database.delete('reviews', old);
  });

/**
 * Gives the review in points at once, and again as the reasons and the chances of winning come in, which `chances` follows. The
 * whole of it is kept under the game's key. A failure to read or keep it costs only time.
 */
export function useReview(key: string, { record, state }: CardView) {
  const stamp = [ENGINE_DIGEST, language.value, record].join(' ');
  const [found, setFound] = useState<{ stamp: string; review?: Review }>();
  useEffect(() => {
    void readReview(key)
      .catch(() => undefined)
      .then((kept) => setFound(kept?.stamp === stamp ? kept : { stamp }));
  }, [key, stamp]);
  const kept = found?.stamp === stamp ? found : undefined;

  const isContested = state.players.length > 1;
  const isWanted = kept && !kept.review;
  const points = useAnswer('review', isWanted ? { record, chances: 'ending', reasons: false } : undefined);
  const reasons = useAnswer('review', points.value && { record, chances: 'ending' });
  const estimates = useAnswer(
    'review',
    isContested && reasons.value ? { record, chances: 'estimates' } : undefined,
  );
  const all = useAnswer('review', estimates.value && { record, chances: 'all' });
  const whole = isContested ? all.value : reasons.value;
  useEffect(() => {
    if (whole) keepReview(key, stamp, whole).catch(() => undefined);
  }, [key, stamp, whole]);

  const review: Work<Review> = {
    ...points,
    value: kept?.review ?? whole ?? estimates.value ?? reasons.value ?? points.value,
  };
  const isWhole = (kept?.review ?? whole) !== undefined;
  return { review, chances: isWhole ? undefined : ([reasons, estimates].find(({ value }) => !value) ?? all) };
}
