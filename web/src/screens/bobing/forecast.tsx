import { nameById, nameOf, priced, whole } from '../../app/format';
import type { Forecast, Recommendation, Spread } from '../../engine/plan';
import type { LadderRules } from '../../engine/rules';
import { Chart, type Point } from '../../ui/chart';
import { Figures, Meter, Panel, Table } from '../../ui/layout';
import { choosePrizes } from './host-rules';
import { figure, words } from './plan-words';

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
  const series = [{ name: words.oneTable, points: finishedBy(forecast, pace) }];
  if (tables > 1) series.push({ name: words.allTables(tables), points: finishedBy(slowest, pace) });
  return (
    <Panel title={words.length}>
      <Figures
        figures={[
          { label: words.meanMinutes, value: figure(forecast, 'mean_minutes', 0) },
          ...(mostly ? [{ label: words.slowestMinutes, value: figure(mostly, 'minutes', 0) }] : []),
          { label: words.meanThrows, value: figure(forecast, 'mean_rolls', 0) },
          { label: words.noChampion, value: figure(forecast, 'no_champion', 'percent') },
        ]}
      />
      <h3>{words.finished}</h3>
      <Chart kind="line" yIsChance label={words.finished} xTitle={words.minutesAxis} series={series} />
      <p class="quiet">{simulated === undefined ? words.exact : words.simulated(simulated)}</p>
    </Panel>
  );
}

export function RecommendedStock({ advice, canAdopt }: { advice: Recommendation; canAdopt: boolean }) {
  const { own, fits, minutes, recommended, smallest } = advice;
  const other = recommended ?? smallest ?? own;
  const isOwn = own.shopping.every(({ per_table }, index) => per_table === other.shopping[index]?.per_table);
  const sides = isOwn ? [own] : [own, other];
  const adopt = () =>
    choosePrizes(Object.fromEntries(other.shopping.map(({ id, per_table }) => [id, { count: per_table }])));
  return (
    <Panel title={words.inTime(minutes)}>
      {!fits && <p class="callout failed">{words.noneFits}</p>}
      {fits && isOwn && <p class="callout passed">{words.ownFits}</p>}
      <Table
        label={words.inTime(minutes)}
        head={[words.prizes, words.yours, ...(isOwn ? [] : [fits ? words.recommended : words.smallest])]}
        rows={own.shopping.map((prize, index) => [
          nameOf(prize),
          ...sides.map(({ shopping }) => shopping[index]?.per_table),
        ])}
        foot={[
          [words.allInTime, ...sides.map((side) => figure(side, 'in_time', 'percent'))],
          [words.noChampion, ...sides.map((side) => figure(side, 'no_champion', 'percent'))],
        ]}
      />
      {fits && !isOwn && canAdopt && (
        <button type="button" class="button primary" onClick={adopt}>
          {words.useStock}
        </button>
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
      <Panel title={words.lastPrize}>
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
      <Panel title={words.seats}>
        <Chart
          kind="bar"
          label={words.seats}
          xTitle={words.seat}
          series={[{ name: words.prizes, points: seats }]}
        />
        <p class="quiet">
          {[forecast.seats[0], forecast.seats.at(-1)]
            .map(
              (seat, last) =>
                seat && `${words.seat} ${last ? seats.length : 1}: ${figure(seat, 'ordinary', 2)}`,
            )
            .join(' · ')}
        </p>
      </Panel>
      <Panel title={words.shopping}>
        <Table
          label={words.shopping}
          head={[words.prizes, words.perTable, words.inAll, ...ifCosts(words.cost)]}
          rows={forecast.shopping.map((prize) => [
            nameOf(prize),
            prize.per_table,
            whole(prize.count),
            ...ifCosts(prize.cost === undefined ? '–' : priced(prize.cost, currency)),
          ])}
          foot={cost === undefined ? undefined : [[words.inAll, '', '', priced(cost, currency)]]}
        />
      </Panel>
    </>
  );
}
