// Safari 16.4 and 16.5 had faults in WebAssembly's vector arithmetic, which would give wrong advice without a sign.
// So the solver is first asked something whose answer is known in closed form.
import type { Request } from './protocol';

/** Only Sixes is open, and three of them earn the bonus of 35. */
export const knownQuestion: Request<'solve'> = { rules: 'kniffel', open: ['sixes'], upper: 45, banked: 45 };

// Every six is kept, so each of the five dice ends as one, independently, unless it misses three times.
const miss = (5 / 6) ** 3;
const hit = 1 - miss;
const threeOrMore = 10 * hit ** 3 * miss ** 2 + 5 * hit ** 4 * miss + hit ** 5;
const knownAnswer = 45 + 6 * 5 * hit + 35 * threeOrMore;

export const isKnownAnswer = (expected: number) => Math.abs(expected - knownAnswer) < 1e-9;
