import type { Step } from '../../engine/protocol';

/** Where a chart puts one of these steps, which share their round evenly. */
export function roundsPlayed(step: Step, steps: Step[]): number {
  const inRound = steps.filter(({ round }) => round === step.round);
  return step.round - 1 + (inRound.indexOf(step) + 1) / inRound.length;
}
