import { decimal, percent } from '../../app/format';

/** A figure, with its error if it was simulated. */
export function figure<Key extends string>(
  holder: Record<Key, number>,
  key: Key,
  places: number | 'percent',
): string {
  const write = (value: number) => (places === 'percent' ? percent(value) : decimal(value, places));
  const error = (holder as Partial<Record<string, number>>)[`${key}_error`];
  if (error === undefined) return write(holder[key]);
  return `${write(holder[key])} ±${places === 'percent' ? decimal(100 * error) : decimal(error, Math.max(1, places))}`;
}
