import { signal, type Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { attempt } from '../../app/notices';
import type { BestAnswer, BestGame } from '../../engine/best';
import { ask } from '../../engine/client';
import { EngineError } from '../../engine/lane';
import type { CardRules } from '../../engine/rules';
import { useAnswer } from '../../engine/use-answer';
import { Progress, Setback } from '../../ui/awaited';
import { rulesArgument } from '../../ui/command-line';
import { Editor } from '../../ui/editor';
import { Check } from '../../ui/fields';
import { Page, Panel } from '../../ui/layout';
import { RulesPicker, useCardRules } from '../../ui/rules-picker';
import { common } from '../../ui/words';
import { BestCardTable } from './best-card-table';
import { words } from './words';

const pageSize = 10;

interface Input {
  text: string;
  file: string;
}

// Outside the screen, so that a look at another one does not empty them.
const rolls = signal<Input>({ text: '', file: 'rolls.txt' });
const answers = signal<Input>({ text: '', file: 'answers.txt' });

function Game({ game, rules }: { game: BestGame; rules: CardRules }) {
  const title = words.game(game.game);
  return (
    <Panel title={title} tools={game.faults?.length === 0 && <span class="badge">{words.right}</span>}>
      {game.faults?.map(({ kind, reason }) => (
        <p key={reason} class="callout failed">
          <strong>{words[kind]}</strong> · <span lang="en">{reason}</span>
        </p>
      ))}
      <BestCardTable label={title} rules={rules} card={game.best} />
    </Panel>
  );
}

function Tally({ games, wrong, surplus_line }: BestAnswer) {
  if (wrong === undefined) return null;
  return (
    <p class={wrong === 0 && surplus_line === undefined ? 'callout passed' : 'callout failed'} role="status">
      <strong>{words.tally(games - wrong, games)}</strong> {surplus_line && words.surplus(surplus_line)}
    </p>
  );
}

function Pager({ first, of, onMove }: { first: number; of: number; onMove: (first: number) => void }) {
  if (of <= pageSize) return null;
  const next = first + pageSize;
  return (
    <div class="spread">
      <button type="button" class="button" disabled={first === 0} onClick={() => onMove(first - pageSize)}>
        {words.previous}
      </button>
      <span>{words.shown(first + 1, Math.min(next, of), of)}</span>
      <button type="button" class="button" disabled={next >= of} onClick={() => onMove(next)}>
        {words.next}
      </button>
    </div>
  );
}

export function BestScreen() {
  const chosen = useCardRules('uva10149');
  const { rules, source } = chosen;
  const [first, setFirst] = useState(0);
  const [onlyWrong, setOnlyWrong] = useState(false);
  const request = {
    rules: source,
    rolls: rolls.value.text,
    rolls_file: rolls.value.file,
    answers: answers.value.text.trim() === '' ? undefined : answers.value.text,
    answers_file: answers.value.file,
    only_wrong: onlyWrong,
    first,
    count: pageSize,
  };
  const work = useAnswer('best', rules && request.rolls.trim() !== '' ? request : undefined);
  const result = work.latest;

  const faultyFile = work.error instanceof EngineError ? work.error.fault.file : '';
  const faulty = [rolls, answers].find((input) => input.value.file === faultyFile);
  const editing = (input: Signal<Input>) => ({
    text: input.value.text,
    error: input === faulty ? work.error : undefined,
    onChange(text: string, file = input.value.file) {
      input.value = { text, file };
      setFirst(0);
    },
  });
  const showExample = async () => {
    const example = await ask('example-rolls', { rules: source, seed: Date.now() % 1e9 });
    editing(rolls).onChange(example.text, 'rolls.txt');
  };
  const filter = (checked: boolean) => {
    setOnlyWrong(checked);
    setFirst(0);
  };

  return (
    <Page title={common.best} lead={words.lead}>
      <Panel>
        <div class="columns">
          <RulesPicker {...chosen} />
        </div>
        <div class="columns">
          <Editor
            label={words.rolls(rules?.boxes.length ?? 13)}
            rows={7}
            placeholder={words.pasteRolls}
            {...editing(rolls)}
          >
            {rolls.value.text === '' && (
              <button type="button" class="button primary" onClick={() => attempt(showExample())}>
                {words.example}
              </button>
            )}
          </Editor>
          <Editor label={words.answers} rows={7} placeholder={words.pasteAnswers} {...editing(answers)} />
        </div>
      </Panel>
      {work.working && <Progress done={work.progress} />}
      {work.error !== undefined && !faulty && (
        <Setback
          {...work}
          error={work.error}
          command={['best', '--rules', rulesArgument(source), rolls.value]}
        />
      )}
      {result && rules && (
        <>
          <Tally {...result} />
          {result.wrong !== undefined && (
            <Check label={words.onlyWrong} checked={onlyWrong} onChange={filter} />
          )}
          {result.notes.map((note) => (
            <p key={note} class="quiet" lang="en">
              {note}
            </p>
          ))}
          <Pager first={first} of={result.listed} onMove={setFirst} />
          <div class="columns">
            {result.shown.map((game) => (
              <Game key={game.game} game={game} rules={rules} />
            ))}
          </div>
        </>
      )}
    </Page>
  );
}
