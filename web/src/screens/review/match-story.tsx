// How a game of several players was won.
import { useState } from 'preact/hooks';
import { percent, signedPercent } from '../../app/format';
import { words } from '../../app/language';
import type { CardRules, MatchReview, Review, Step } from '../../engine/protocol';
import type { Work } from '../../engine/use-answer';
import { Setback } from '../../ui/awaited';
import { Chart, type Series } from '../../ui/chart';
import { Dialog } from '../../ui/dialog';
import { DiceText } from '../../ui/dice';
import { Panel, Table } from '../../ui/layout';
import { MoveText } from '../../ui/options';
import { roundsPlayed } from './rounds-played';

interface Props {
  rules: CardRules;
  review: Review;
  match: MatchReview;
}

/** Each throw and each move of the turn that holds the step, with what it did to the player's chance. */
function TurnDialog({ rules, review, match, step, onClose }: Props & { step: Step; onClose: () => void }) {
  const name = review.players[step.player]?.name ?? '';
  const { deciding } = match;
  const rowsOf = (one: Step) => {
    const { roll, move, win } = one;
    if (!win || one.round !== step.round || one.player !== step.player) return [];
    const chance = win.chances[one.player] ?? 0;
    const cause = deciding && review.steps[deciding.step] === one ? deciding.cause : undefined;
    const badge = <span class="badge">{words.review.decidedIt}</span>;
    const thrown = roll && [
      <>
        {words.review.threw} <DiceText dice={roll} /> {cause === 'dice' && badge}
      </>,
      win.luck !== null && signedPercent(win.luck),
      percent(chance + win.error),
    ];
    const moved = move && [
      <>
        <MoveText move={move} rules={rules} /> {cause && cause !== 'dice' && badge}
      </>,
      roll && signedPercent(-win.error),
      percent(chance),
    ];
    return [thrown, moved].filter((row) => Array.isArray(row));
  };
  const title = words.review.turnOf(step.round, name);
  return (
    <Dialog title={title} onClose={onClose}>
      <Table
        label={title}
        head={[words.review.move, words.review.change, words.review.chanceOf(name)]}
        rows={review.steps.flatMap(rowsOf)}
      />
    </Dialog>
  );
}

function Swings({ review, match }: Props) {
  const swing = (change: number | null, sign: number) =>
    change === null ? words.review.unknown : signedPercent(sign * change);
  return (
    <>
      <p class="quiet">{words.review.swings}</p>
      <Table
        label={words.review.swings}
        head={[words.common.player, words.review.atFirst, words.review.luck, words.review.errors]}
        rows={match.players.map(({ luck, errors }, seat) => [
          review.players[seat]?.name,
          percent(match.start[seat] ?? 0),
          swing(luck, 1),
          swing(errors, -1),
        ])}
      />
    </>
  );
}

/** It stays in its place, since the rest of the review can be read meanwhile. */
function Waiting({ error, retry }: Work<Review>) {
  if (error !== undefined) return <Setback error={error} retry={retry} />;
  return (
    <p class="quiet" role="status">
      {words.play.findingChances}
    </p>
  );
}

/** Of two players' lines one says it all: the winner's, or until there is one that of `seat`. */
export function MatchStory(props: Props & { seat: number; toCome?: Work<Review> }) {
  const { review, match, toCome } = props;
  const waiting = toCome && <Waiting {...toCome} />;
  const [shown, setShown] = useState<Step>();
  const steps = review.steps.filter(({ win }) => win);
  const [first] = steps;
  const title = match.result ?? words.review.winChances;
  if (!first) {
    return <Panel title={title}>{waiting ?? <p class="quiet">{words.review.noChances}</p>}</Panel>;
  }

  const deciding = match.deciding && review.steps[match.deciding.step];
  const [followed = props.seat] = match.winners;
  const lineOf = (seat: number): Series => ({
    name: review.players[seat]?.name ?? '',
    colour: seat,
    points: [
      { x: first.round - 1, y: match.start[seat] ?? 0, note: words.review.atFirst },
      ...steps.map((step) => ({
        x: roundsPlayed(step, steps),
        y: step.win?.chances[seat] ?? 0,
        note: words.common.round(step.round),
        marked: step === deciding && seat === followed,
      })),
    ],
  });
  const isPair = review.players.length === 2;
  const series = isPair ? [lineOf(followed)] : review.players.map((_, seat) => lineOf(seat));
  return (
    <Panel title={title}>
      <h3>{isPair ? words.review.chanceOf(series[0]?.name ?? '') : words.review.winChances}</h3>
      <Chart
        kind="line"
        label={words.review.winChances}
        xTitle={words.review.rounds}
        yIsChance
        yCovers={[0, 1]}
        series={series}
        onPick={(_, point) => setShown(steps[point - 1] ?? first)}
      />
      {waiting}
      {!toCome && !match.deciding && match.winners.length === 1 && <p>{words.review.noTurningPoint}</p>}
      {!toCome && match.deciding && (
        <p class="callout">
          {match.deciding.text}{' '}
          <button type="button" class="link" onClick={() => setShown(deciding)}>
            {words.review.seeTurn}
          </button>
        </p>
      )}
      {!toCome && <Swings {...props} />}
      <p class="quiet">{words.review.winAbout}</p>
      <details class="basis quiet">
        <summary>{words.review.bases}</summary>
        {match.bases.map(({ round, basis_text }) => `${words.review.basisFrom(round, basis_text)} `)}
      </details>
      {shown && <TurnDialog {...props} step={shown} onClose={() => setShown(undefined)} />}
    </Panel>
  );
}
