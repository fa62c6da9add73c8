import { nameById, nameOf, priced, whole } from '../../app/format';
import { words } from '../../app/language';
import type { Forecast, LadderRules, Recommendation, Spread, StockOutlook } from '../../engine/protocol';
import { Chart, type Point } from '../../ui/chart';
import { Figures, Meter, Panel, Table } from '../../ui/layout';
import { figure } from './figure';
import { choose, chooseAnswers, choosePrizes } from './host-rules';
import { noChampionQuestion, until, untilQuestion } from './questions';

/** The running total of the chances, without the flat stretch at either end, in a few hundred points. */
function finishedBy({ distribution }: Spread, secondsPerThrow: number): Point[] {
  const flat = 0.001;
  let sum = 0;
  const points = distribution
    .map(({ rolls, chance }) => ({ x: (rolls * secondsPerThrow) / 60, y: (sum += chance) }))
    .filter(
      ({ y }, index, all) =>
        (all[index + 1]?.y ?? 1) > flat && Math.min(y, all[index - 1]?.y ?? 0) < 1 - flat,
    );
  const stride = Math.ceil(points.length / 400);
  return points.filter((_, index) => index % stride === 0);
}

export function Length({ forecast }: { forecast: Forecast }) {
  const { slowest, tables, seconds_per_throw: pace, simulated_games: simulated } = forecast;
  const mostly = slowest.percentiles.find(({ percent }) => percent === 95);
  const series = [{ name: words.planner.oneTable, points: finishedBy(forecast, pace) }];
  if (tables > 1) series.push({ name: words.planner.allTables(tables), points: finishedBy(slowest, pace) });
  return (
    <Panel title={words.planner.length}>
      <p class="quiet">{words.planner.asked(tables, forecast.players, pace)}</p>
      <Figures
        figures={[
          { label: words.planner.meanMinutes, value: figure(forecast, 'mean_minutes', 0) },
          ...(mostly ? [{ label: words.planner.slowestMinutes, value: figure(mostly, 'minutes', 0) }] : []),
          { label: words.planner.meanThrows, value: figure(forecast, 'mean_rolls', 0) },
          { label: words.planner.noChampion, value: figure(forecast, 'no_champion', 'percent') },
        ]}
      />
      <h3>{words.planner.finished}</h3>
      <Chart
        kind="line"
        yIsChance
        label={words.planner.finished}
        xTitle={words.planner.minutesAxis}
        series={series}
      />
      <p class="quiet">
        {simulated === undefined ? words.planner.exact : words.planner.simulated(simulated)}
      </p>
    </Panel>
  );
}

const adoptStock = ({ shopping }: StockOutlook) =>
  choosePrizes(Object.fromEntries(shopping.map(({ id, per_table }) => [id, { count: per_table }])));

function adoptEnding(instead: NonNullable<Recommendation['instead']>) {
  const { rounds } = instead;
  adoptStock(instead);
  chooseAnswers({
    [untilQuestion.id]: rounds === undefined ? until.prizesGone : until.rounds,
    [noChampionQuestion.id]: noChampionQuestion.options.findIndex(([phrase]) => phrase === 'vacant'),
  });
  if (rounds !== undefined) choose({ rounds });
}

interface AdviceProps {
  advice: Recommendation;
  /** Whether the rules are the host's to change. */
  canAdopt: boolean;
  onMinutes: (minutes: number) => void;
}

export function RecommendedStock({ advice, canAdopt, onMinutes }: AdviceProps) {
  const { own, fits, minutes, recommended, smallest, instead } = advice;
  const other = instead ?? recommended ?? smallest ?? own;
  const isOwn = !instead && String(own.stock) === String(other.stock);
  const sides = isOwn ? [own] : [own, other];
  const otherName = fits || instead ? words.planner.recommended : words.planner.smallest;
  const enough = Math.ceil(own.enough_minutes + (own.enough_minutes_error ?? 0));
  const remedy =
    instead?.rounds === undefined ? words.planner.leaveVacant : words.planner.playRounds(instead.rounds);
  return (
    <Panel title={words.planner.inTime(minutes)}>
      {!fits && (
        <p class="callout">
          {words.planner.noneFits} {instead && remedy}
        </p>
      )}
      {fits && isOwn && <p class="callout passed">{words.planner.ownFits}</p>}
      <Table
        label={words.planner.inTime(minutes)}
        head={[words.planner.prizes, words.planner.yours, ...(isOwn ? [] : [otherName])]}
        rows={own.shopping.map((prize, index) => [nameOf(prize), ...sides.map(({ stock }) => stock[index])])}
        foot={[
          [words.planner.allInTime, ...sides.map((side) => figure(side, 'in_time', 'percent'))],
          [words.planner.noChampion, ...sides.map((side) => figure(side, 'no_champion', 'percent'))],
        ]}
      />
      {!(fits && isOwn) && (
        <div class="actions">
          {canAdopt && (fits || instead) && (
            <button
              type="button"
              class="button primary"
              onClick={() => (instead ? adoptEnding(instead) : adoptStock(other))}
            >
              {instead ? words.planner.useEnding : words.planner.useStock}
            </button>
          )}
          <button type="button" class="button" onClick={() => onMinutes(enough)}>
            {words.planner.allowMinutes(enough)}
          </button>
        </div>
      )}
    </Panel>
  );
}

export function Details({ forecast, rules }: { forecast: Forecast; rules: LadderRules }) {
  const { cost, currency } = forecast;
  const ifCosts = (cell: string) => (cost === undefined ? [] : [cell]);
  const seats = forecast.seats.map(({ ordinary }, seat) => ({ x: seat + 1, y: ordinary }));
  return (
    <>
      {forecast.last_prize.some(({ chance }) => chance > 0) && (
        <Panel title={words.planner.lastPrize}>
          <ul class="stack">
            {forecast.last_prize.map((prize) => (
              <li key={prize.id}>
                <p class="spread">
                  {nameById(rules.prizes, prize.id)} <strong>{figure(prize, 'chance', 'percent')}</strong>
                </p>
                <Meter share={prize.chance} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <Panel title={words.planner.seats}>
        <Chart
          kind="bar"
          label={words.planner.seats}
          xTitle={words.planner.seat}
          series={[{ name: words.planner.prizes, points: seats }]}
        />
        <p class="quiet">
          {[forecast.seats[0], forecast.seats.at(-1)]
            .map(
              (seat, last) =>
                seat && `${words.planner.seat} ${last ? seats.length : 1}: ${figure(seat, 'ordinary', 2)}`,
            )
            .join(' · ')}
        </p>
      </Panel>
      <Panel title={words.planner.shopping}>
        <Table
          label={words.planner.shopping}
          head={[
            words.planner.prizes,
            words.planner.perTable,
            words.planner.inAll,
            ...ifCosts(words.planner.cost),
          ]}
          rows={forecast.shopping.map((prize) => [
            nameOf(prize),
            prize.per_table,
            whole(prize.count),
            ...ifCosts(prize.cost === undefined ? '–' : priced(prize.cost, currency)),
          ])}
          foot={cost === undefined ? undefined : [[words.planner.inAll, '', '', priced(cost, currency)]]}
        />
      </Panel>
    </>
  );
}
