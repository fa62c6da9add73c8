// Each set shows its next puzzle by the answers as they stood when it was opened, so that an answered puzzle stays
// in view until the player moves on.
import { useState } from 'preact/hooks';
import { isoDay, namedDay } from '../../app/format';
import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { fullLink, href, param } from '../../app/router';
import type { Answer, CardRules, Level, Move, RulesSource, Situation } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import type { StoredGame } from '../../storage/database';
import { keepAttempts, type Attempt } from '../../storage/practice';
import { useGameOfTrend } from '../../storage/use-trends';
import { Awaited } from '../../ui/awaited';
import { copyText } from '../../ui/clipboard';
import { Icon, IconButton } from '../../ui/icon';
import { Puzzle, RetryDialog } from '../../ui/puzzle';
import { SendButton } from '../../ui/share';
import { isDue, isRight, type OwnMistake } from './progress';

export interface SetProps {
  source: RulesSource;
  /** The same, as links and stored answers have it. */
  packed: string;
  rules: CardRules;
  /** The answers given under these rules. */
  past: Attempt[];
  onNext: () => void;
}

interface ExerciseProps extends Omit<SetProps, 'past' | 'packed'> {
  heading: string;
  situation: Situation;
  tempting: Move;
  noteAs: Omit<Attempt, 'time' | 'loss'>;
}

function Exercise({ heading, noteAs, onNext, ...puzzle }: ExerciseProps) {
  return (
    <>
      <h2>{heading}</h2>
      <Puzzle
        {...puzzle}
        onAnswer={({ loss }) => attempt(keepAttempts([{ ...noteAs, time: Date.now(), loss }]))}
      >
        <button type="button" class="button primary" onClick={onNext}>
          {words.review.next}
        </button>
      </Puzzle>
    </>
  );
}

interface DayProps extends SetProps {
  day: string;
  puzzles: Answer<'puzzles'>['puzzles'];
  answers: Attempt[];
}

function DayResult({ source, packed, rules, day, puzzles, answers }: DayProps) {
  const [retried, setRetried] = useState<DayProps['puzzles'][number]>();
  const marks = answers.map((answer) => (isRight(answer) ? '✅' : '❌')).join('');
  const score = words.practice.found(answers.filter(isRight).length, answers.length);
  const link = fullLink(href('practice', { set: 'today', day, rules: packed }));
  const text = `Rollwise · ${rules.title} · ${day}\n${marks} ${score}\n${link}`;
  return (
    <>
      <h2>{score}</h2>
      <div class="day-marks">
        {answers.map((answer, index) => (
          <span key={answer.puzzle} class={isRight(answer) ? 'good' : 'bad'}>
            <IconButton
              icon={isRight(answer) ? 'check' : 'close'}
              label={(isRight(answer) ? words.practice.wasRight : words.practice.wasWrong)(index + 1)}
              onClick={() => setRetried(puzzles[index])}
            />
          </span>
        ))}
      </div>
      {retried && (
        <RetryDialog
          source={source}
          rules={rules}
          situation={retried}
          tempting={retried.tempting}
          onClose={() => setRetried(undefined)}
        />
      )}
      <p class="quiet">{words.practice.sameForAll(namedDay(day))}</p>
      <div class="actions">
        <button type="button" class="button primary" onClick={() => void copyText(text)}>
          <Icon name="copy" /> {words.practice.copyResult}
        </button>
        <SendButton data={{ text }} />
      </div>
    </>
  );
}

export function DailySet(props: SetProps) {
  const day = param('day') ?? isoDay();
  const work = useAnswer('puzzles', { rules: props.source, date: day });
  return (
    <Awaited work={work} keepsLatest>
      {({ puzzles }) => {
        const answers = puzzles.flatMap(
          (_, index) => props.past.find(({ puzzle }) => puzzle === `${day} ${index}`) ?? [],
        );
        const next = puzzles[answers.length];
        if (puzzles.length === 0) return <p>{words.practice.noPuzzles}</p>;
        if (!next) return <DayResult {...props} day={day} puzzles={puzzles} answers={answers} />;
        return (
          <Exercise
            {...props}
            heading={words.practice.puzzleOfDay(answers.length + 1, puzzles.length, namedDay(day))}
            situation={next}
            tempting={next.tempting}
            noteAs={{ set: 'today', rules: props.packed, puzzle: `${day} ${answers.length}` }}
          />
        );
      }}
    </Awaited>
  );
}

export function NewSet({ level, ...props }: SetProps & { level: Level }) {
  // The count of answers is the seed, so a reload cannot skip a puzzle.
  const seed = props.past.filter(({ set }) => set === 'new').length;
  const work = useAnswer('puzzles', { rules: props.source, level, seed });
  return (
    <Awaited work={work} keepsLatest>
      {({ puzzles: [puzzle] }) =>
        puzzle ? (
          <Exercise
            {...props}
            heading={words.practice.atLevel(words.levels[puzzle.level])}
            situation={puzzle}
            tempting={puzzle.tempting}
            noteAs={{ set: 'new', rules: props.packed, puzzle: String(seed) }}
          />
        ) : (
          <p>{words.practice.noPuzzles}</p>
        )
      }
    </Awaited>
  );
}

export function MistakeSet({
  mistakes,
  games,
  ...props
}: SetProps & { mistakes: OwnMistake[]; games: StoredGame[] }) {
  const due = mistakes.filter(isDue);
  const [next] = due;
  const view = useGameOfTrend(games, next?.file);
  if (mistakes.length === 0) return <p>{words.practice.noMistakes}</p>;
  if (!next) {
    const [soonest] = mistakes.flatMap((mistake) => mistake.due ?? []).sort();
    const learned = mistakes.filter((mistake) => mistake.due === undefined).length;
    return (
      <p role="status">
        {words.practice.learned(learned, mistakes.length)} {soonest && words.practice.comesBack(soonest)}
      </p>
    );
  }
  return (
    view && (
      <Exercise
        source={view.source}
        rules={view.rules}
        onNext={props.onNext}
        heading={words.practice.mistakesDue(due.length)}
        situation={next.decision}
        tempting={next.decision.move}
        noteAs={{ set: 'mistakes', rules: props.packed, puzzle: next.key }}
      />
    )
  );
}
