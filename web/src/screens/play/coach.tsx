// The coach looks at a move before it is made, and asks the player to think again if it is a mistake.
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '../../app/language';
import type { CardView, OfMoves } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { Cancelled } from '../../engine/worker-queue';
import { useRights } from '../../live/live-game';
import { remembered } from '../../storage/preferences';
import type { OpenGame } from '../../storage/use-game';
import { Progress } from '../../ui/awaited';
import { Dialog } from '../../ui/dialog';
import { Check } from '../../ui/fields';
import { JudgedMove } from '../../ui/judged-move';

const hasCoach = remembered('coach', false);

export function CoachSwitch() {
  return <Check label={words.play.coach} checked={hasCoach.value} onChange={(on) => (hasCoach.value = on)} />;
}

interface Held {
  record: string;
  moves: OfMoves['moves'];
  decide: (goesAhead: boolean) => void;
}

function Coach({ view, held }: { view: CardView; held: Held }) {
  const { record, moves, decide } = held;
  const work = useAnswer('coach', { record, moves });
  const [mistake] = work.value?.mistakes ?? [];
  const isDropped = record !== view.record || work.error instanceof Cancelled;
  // A coach that fails must not keep the game from going on.
  const hasNothingToSay = !work.working && !mistake;
  useLayoutEffect(() => {
    if (isDropped || hasNothingToSay) decide(!isDropped);
  }, [isDropped, hasNothingToSay, decide]);
  if (!mistake) return work.working ? <Progress done={work.progress} /> : null;
  return (
    <Dialog title={words.play.coachAsks} onClose={() => decide(false)}>
      <JudgedMove rules={view.rules} decision={mistake} label={words.play.yourMove} />
      <div class="actions">
        <button type="button" class="button primary" onClick={() => decide(false)}>
          {words.play.thinkAgain}
        </button>
        <button type="button" class="button" onClick={() => decide(true)}>
          {words.play.playAnyway}
        </button>
      </div>
    </Dialog>
  );
}

/** Gives the game with an `apply` that passes the coach, and what the coach has to show. */
export function useCoach(open: OpenGame<CardView>) {
  const [held, setHeld] = useState<Held>();
  // The tables are solved while the first dice are thrown, so that the first move need not wait.
  const { source, rules, state } = open.view;
  const isCoaching = useRights().hasHints && hasCoach.value;
  const isOpening = isCoaching && state.round === 1;
  useAnswer('advise', isOpening ? { rules: source, roll: '1'.repeat(rules.dice), reasons: true } : undefined);
  const apply: typeof open.apply = async (moves, onError) => {
    // A later tap takes the place of one that still waits.
    held?.decide(false);
    const isChoice = moves.some(
      (move) =>
        'keep' in move ||
        'announce' in move ||
        ('box' in move && open.view.state.phase === 'decision') ||
        'final_only' in move,
    );
    if (isCoaching && isChoice) {
      const goesAhead = await new Promise<boolean>((decide) =>
        setHeld({ record: open.view.record, moves, decide }),
      );
      setHeld((now) => (now?.moves === moves ? undefined : now));
      if (!goesAhead) return undefined;
    }
    return open.apply(moves, onError);
  };
  return [{ ...open, apply }, held && <Coach view={open.view} held={held} />] as const;
}
