import { numberParam, setParams } from '../../app/router';
import type { PlanRequest } from '../../engine/plan';
import { useAnswer } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { rulesArgument, type Command } from '../../ui/command-line';
import { Choice, NumberField } from '../../ui/fields';
import { Panel } from '../../ui/layout';
import { Details, Length, RecommendedStock } from './forecast';
import { usePartyRules } from './host-rules';
import { PartyPage } from './party-page';
import { words } from './plan-words';
import { PrizesForm } from './rules-form';

function commandFor({
  rules,
  players,
  tables,
  seconds_per_throw,
  minutes,
  confidence,
}: PlanRequest): Command {
  const numbers = {
    players,
    tables,
    'seconds-per-throw': seconds_per_throw,
    ...(minutes && { minutes, confidence: 100 * confidence }),
  };
  const flags = Object.entries(numbers).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  return ['plan', '--rules', rulesArgument(rules), ...flags];
}

export function PlanScreen() {
  const { source, rules, preset, error } = usePartyRules();
  const sure = numberParam('sure') ?? 95;
  const party = {
    players: numberParam('players') ?? 10,
    tables: numberParam('tables') ?? 1,
    seconds_per_throw: numberParam('seconds') ?? 10,
    minutes: numberParam('minutes'),
    confidence: sure / 100,
  };
  const request = source !== undefined && rules ? { rules: source, ...party } : undefined;
  const work = useAnswer('plan', request);
  const kept = (key: string) => (value: number | undefined) => setParams({ [key]: value });

  return (
    <PartyPage lead={words.lead} error={error}>
      <div class="columns answered">
        <Panel title={words.party}>
          <div class="pairs">
            <NumberField
              label={words.players}
              min={2}
              max={100}
              value={party.players}
              onChange={kept('players')}
            />
            <NumberField
              label={words.tables}
              min={1}
              max={1000}
              value={party.tables}
              onChange={kept('tables')}
            />
            <NumberField
              label={words.seconds}
              min={1}
              max={3600}
              value={party.seconds_per_throw}
              onChange={kept('seconds')}
            />
            <NumberField
              label={words.minutes}
              min={1}
              max={100_000}
              value={party.minutes}
              onChange={kept('minutes')}
            />
          </div>
          {party.minutes !== undefined && (
            <Choice
              label={words.confidence}
              options={[80, 90, 95, 99].map((value) => [value, `${value}%`])}
              value={sure}
              onChange={kept('sure')}
            />
          )}
        </Panel>

        <div class="stack">
          <Awaited work={work} command={request && commandFor(request)}>
            {(forecast) => (
              <>
                {forecast.recommendation && (
                  <RecommendedStock advice={forecast.recommendation} canAdopt={preset !== undefined} />
                )}
                <Length forecast={forecast} />
              </>
            )}
          </Awaited>
        </div>
        {preset && <PrizesForm preset={preset} />}
      </div>
      <div class="columns thirds">
        {work.value && rules && <Details forecast={work.value} rules={rules} />}
      </div>
    </PartyPage>
  );
}
