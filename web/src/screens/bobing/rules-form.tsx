import { nameOf } from '../../app/format';
import { defineWords, inLanguage } from '../../app/language';
import type { LadderRules } from '../../engine/rules';
import { Check, Choice, NumberField, NumberInput, Select, TextField, TextInput } from '../../ui/fields';
import { Panel } from '../../ui/layout';
import { useShippedRules } from '../../ui/rules-picker';
import { answerTo, choose, choosePrizes, hostChoices, suggestedAnswers } from './host-rules';
import { furtherQuestions, mainQuestions, type Question } from './questions';

const words = defineWords({
  rules: ['Rules', '规则'],
  preset: ['Start from', '预设规则'],
  more: ['More customs: ties, side prizes, stealing', '更多习俗：比大小、带奖、追缴'],
  rounds: ['Play a fixed number of rounds (optional)', '固定博几轮（可不填）'],
  stealing: [
    'Once these run out, take one from its latest winner',
    '以下奖品博完后，可向最近的得主追缴（追）',
  ],
  prizes: ['Prizes at each table', '每桌奖品'],
  name: ['Name', '名称'],
  count: ['Count', '数量'],
  cost: ['Cost each', '单价'],
  currency: ['Currency (optional)', '货币（可不填）'],
});

function Questions({ questions, preset }: { questions: Question[]; preset: LadderRules }) {
  return (
    <>
      {questions.map((question) => (
        <Choice
          key={question.id}
          listed
          label={inLanguage(...question.text)}
          options={question.options.map(([text], index) => [index, inLanguage(...text)] as const)}
          value={answerTo(question, preset)}
          onChange={(answer) => choose({ answers: { ...hostChoices.value.answers, [question.id]: answer } })}
        />
      ))}
    </>
  );
}

export function RulesForm({ preset }: { preset: LadderRules }) {
  // The final has no ordinary prizes to ask about, and is started from its own screen.
  const presets = useShippedRules('ladder').filter(([id]) => id !== 'bobing-final');
  const choices = hostChoices.value;
  return (
    <Panel title={words.rules}>
      <Select
        label={words.preset}
        options={presets}
        value={choices.preset}
        onChange={(id) => choose({ preset: id, answers: suggestedAnswers })}
      />
      <Questions questions={mainQuestions} preset={preset} />
      <details>
        <summary>{words.more}</summary>
        <div class="stack">
          <Questions questions={furtherQuestions} preset={preset} />
          <fieldset class="field">
            <legend>{words.stealing}</legend>
            {preset.prizes
              .filter(({ champion }) => !champion)
              .map((prize) => (
                <Check
                  key={prize.id}
                  label={nameOf(prize)}
                  checked={choices.prizes[prize.id]?.stolen ?? false}
                  onChange={(stolen) => choosePrizes({ [prize.id]: { stolen } })}
                />
              ))}
          </fieldset>
          <NumberField
            label={words.rounds}
            min={1}
            max={1000}
            value={choices.rounds}
            onChange={(rounds) => choose({ rounds })}
          />
        </div>
      </details>
    </Panel>
  );
}

export function PrizesForm({ preset }: { preset: LadderRules }) {
  const { prizes, currency = '' } = hostChoices.value;
  return (
    <Panel title={words.prizes}>
      <div class="prize-form">
        {[words.name, words.count, words.cost].map((heading) => (
          <span key={heading} class="quiet" aria-hidden="true">
            {heading}
          </span>
        ))}
        {preset.prizes.map((prize) => {
          const { name = '', count = prize.count, cost } = prizes[prize.id] ?? {};
          const label = (column: string) => `${nameOf(prize)}: ${column}`;
          return [
            <TextInput
              label={label(words.name)}
              placeholder={nameOf(prize)}
              value={name}
              onChange={(value) => choosePrizes({ [prize.id]: { name: value } })}
            />,
            <NumberInput
              label={label(words.count)}
              max={10_000}
              value={count}
              onChange={(value) => choosePrizes({ [prize.id]: { count: value } })}
            />,
            <NumberInput
              label={label(words.cost)}
              max={100_000_000}
              step={0.01}
              value={cost}
              onChange={(value) => choosePrizes({ [prize.id]: { cost: value } })}
            />,
          ];
        })}
      </div>
      <TextField
        label={words.currency}
        placeholder="¥"
        value={currency}
        onChange={(value) => choose({ currency: value })}
      />
    </Panel>
  );
}
