import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf, decimal, signed } from '../../app/format';
import { words } from '../../app/language';
import { packRules } from '../../app/links';
import { href, numberParam, route, setParams } from '../../app/router';
import {
  isCardGame,
  type CardView,
  type Decision,
  type PlayerReview,
  type Review,
} from '../../engine/protocol';
import { useAnswer, type Work } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { Chart, type Point } from '../../ui/chart';
import type { Command } from '../../ui/command-line';
import { Choice, Select } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { Figures, Page, Panel, Table, type Figure } from '../../ui/layout';
import { RetryDialog } from '../../ui/puzzle';
import { StoredGameScreen } from '../../ui/stored-game';
import { BestCardTable } from '../best/best-card-table';
import { exampleId, exampleRecord } from './example';
import { GradeLadder } from './grade';
import { MatchStory } from './match-story';
import { Costliest, isMistake, Mistakes } from './mistakes';
import './review.css';
import { roundsPlayed } from './rounds-played';
import { useReview } from './use-review';

const reviewElsewhere = (record: string): Command => ['review', { file: 'game.txt', text: record }];

/** From par through each of a player's steps. */
function courseOf({ players, steps }: Review, seat: number): (Point & { mistake?: Decision })[] {
  const own = steps.filter(({ player }) => player === seat);
  const points = own.map((step) => {
    const x = roundsPlayed(step, own);
    const note = words.common.round(step.round);
    if (!isMistake(step)) return { x, y: step.expected, note };
    return {
      x,
      y: step.expected,
      note: `${note}: ${words.review[step.verdict]} ${signed(-step.loss)}`,
      marked: true,
      mistake: step,
    };
  });
  return [{ x: 0, y: players[seat]?.par ?? 0, note: words.review.par }, ...points];
}

function Percentile({ record, seat }: { record: string; seat: number }) {
  // On request, because the whole distribution takes far longer than the review.
  const [isWanted, setWanted] = useState(false);
  const work = useAnswer(
    'review',
    isWanted ? { record, percentiles: true, chances: 'ending', reasons: false } : undefined,
  );
  if (!isWanted) {
    return (
      <button type="button" class="button" onClick={() => setWanted(true)}>
        {words.review.rank}
      </button>
    );
  }
  return (
    <Awaited work={work} command={[...reviewElsewhere(record), '--percentile']}>
      {({ players, percentile_left_out }) => {
        const share = players[seat]?.percentile;
        return (
          <p role="status">
            {share === undefined ? percentile_left_out : words.review.percentile(decimal(share, 0))}
          </p>
        );
      }}
    </Awaited>
  );
}

function gainFigure(label: string, gain: number | null): Figure {
  if (gain === null) return { label, value: words.review.unknown, tone: 'unknown' };
  return { label, value: signed(gain), tone: gain < 0 ? 'bad' : 'good' };
}

function accountOf(player: PlayerReview, isOver: boolean, hasOther: boolean): Figure[] {
  return [
    { label: words.review.par, value: decimal(player.par) },
    gainFigure(words.review.luck, player.luck),
    gainFigure(words.review.errors, player.errors && -player.errors),
    ...(hasOther ? [{ label: words.review.other, value: signed(player.other) }] : []),
    isOver
      ? { label: words.common.total, value: String(player.total) }
      : { label: words.common.expected, value: decimal(player.expected) },
  ];
}

function Account({
  view,
  review: { players, exact },
  seat,
}: {
  view: CardView;
  review: Review;
  seat: number;
}) {
  const hasOther = players.some(({ other }) => other !== 0);
  const accounts = players.map((player) => accountOf(player, view.state.over, hasOther));
  const own = accounts[seat] ?? [];
  return (
    <Panel title={words.review.account}>
      <Figures figures={own} />
      <p class="quiet">
        {words.review.accountAbout} {hasOther && words.review.otherAbout}
      </p>
      {players.length > 1 && (
        <Table
          label={words.review.account}
          head={[words.common.player, ...own.slice(1).map(({ label }) => label)]}
          rows={accounts.map((account, index) => [
            players[index]?.name,
            ...account.slice(1).map(({ value }) => value),
          ])}
        />
      )}
      {view.state.over && exact && <Percentile record={view.record} seat={seat} />}
    </Panel>
  );
}

function PlayerChoice({
  names,
  seat,
  onChange,
}: {
  names: string[];
  seat: number;
  onChange: (seat: number) => void;
}) {
  const mostSideBySide = 4;
  const choice = {
    label: words.common.player,
    options: names.map((name, index) => [String(index), name] as const),
    value: String(seat),
    onChange: (value: string) => onChange(Number(value)),
  };
  if (names.length === 1) return null;
  return names.length > mostSideBySide ? <Select {...choice} /> : <Choice {...choice} />;
}

function hindsightAbout(more: number | undefined): string {
  if (more === undefined) return words.review.noHindsight;
  return more === 0 ? words.review.hindsightSame : words.review.hindsightMore(more);
}

function Verdict({ player: { name, grade, summary } }: { player: PlayerReview }) {
  if (!summary) return null;
  return (
    <Panel title={grade?.title ?? name}>
      {grade && <GradeLadder grade={grade} />}
      <p>{summary}</p>
      {grade && (
        <details class="basis quiet">
          <summary>{words.review.perChoice(decimal(grade.loss, 2))}</summary>
          {grade.text}
        </details>
      )}
    </Panel>
  );
}

interface ReviewedProps {
  view: CardView;
  review: Review;
  /** The chances of winning that are still to come. */
  chances?: Work<Review>;
  mayPractise: boolean;
}

function Reviewed({ view, review, chances, mayPractise }: ReviewedProps) {
  const { players } = view.state;
  const firstPerson = Math.max(
    0,
    players.findIndex(({ bot }) => !bot),
  );
  const seat = Math.min(numberParam('seat') ?? firstPerson, players.length - 1);
  const setSeat = (chosen: number) => setParams({ seat: chosen });
  const [retried, setRetried] = useState<Decision>();
  const courses = review.players.map(({ name }, index) => ({ name, points: courseOf(review, index) }));
  const player = review.players[seat];
  const { hindsight, total = 0 } = player ?? {};
  const mistakes = { rules: view.rules, review, seat, onRetry: setRetried };
  const practice = href('practice', { set: 'mistakes', rules: packRules(view.source), player: player?.name });
  return (
    <>
      <PlayerChoice names={review.players.map(({ name }) => name)} seat={seat} onChange={setSeat} />
      <div class="columns">
        <div class="stack">
          {player && <Verdict player={player} />}
          {!review.exact && <p class="quiet">{words.review.estimated(decimal(review.error_margin ?? 0))}</p>}
          {review.remarks?.map((remark) => (
            <p key={remark} class="callout">
              {remark}
            </p>
          ))}
          <Costliest {...mistakes} />
          {mayPractise && !players[seat]?.bot && player?.costliest[0] && (
            <a class="button primary" href={practice}>
              {words.practice.ownMistakes}
            </a>
          )}
          <Mistakes {...mistakes} />
        </div>
        <div class="stack">
          {review.match && (
            <MatchStory
              rules={view.rules}
              review={review}
              match={review.match}
              seat={firstPerson}
              toCome={chances}
            />
          )}
          <Panel title={words.review.course}>
            <Chart
              kind="line"
              label={words.review.course}
              xTitle={words.review.rounds}
              series={courses}
              onPick={(line, point) => setRetried(courses[line]?.points[point]?.mistake)}
            />
            <p class="quiet">{words.review.courseAbout}</p>
          </Panel>
          <Account view={view} review={review} seat={seat} />
          <Panel title={words.review.hindsight}>
            <p class="quiet">
              {view.rules.columns && !hindsight
                ? words.review.noHindsightForColumns
                : hindsightAbout(hindsight && hindsight.total - total)}
            </p>
            {hindsight && (
              <BestCardTable label={words.review.hindsight} rules={view.rules} card={hindsight} />
            )}
          </Panel>
        </div>
      </div>
      {retried && (
        <RetryDialog
          source={view.source}
          rules={view.rules}
          situation={retried}
          tempting={retried.move}
          onClose={() => setRetried(undefined)}
        />
      )}
    </>
  );
}

interface GameReviewProps {
  id: string;
  view: CardView;
  about: string;
  tools?: ComponentChildren;
}

function GameReview({ id, view, about, tools }: GameReviewProps) {
  const { review: work, chances } = useReview(id, view);
  return (
    <Page title={words.common.review} lead={`${view.rules.title} · ${about}`} tools={tools}>
      <Awaited work={work} command={reviewElsewhere(view.record)}>
        {(review) => (
          <Reviewed view={view} review={review} chances={chances} mayPractise={id !== exampleId} />
        )}
      </Awaited>
    </Page>
  );
}

function ExampleReview() {
  const work = useAnswer('open', { record: exampleRecord });
  return (
    <Awaited work={work}>
      {(view) => isCardGame(view) && <GameReview id={exampleId} view={view} about={words.review.example} />}
    </Awaited>
  );
}

export function ReviewScreen() {
  const { id } = route.value;
  if (id === exampleId) return <ExampleReview />;
  const back = (
    <a class="button" href={href(`game/${id}`)}>
      <Icon name="card" /> {words.review.backToGame}
    </a>
  );
  return (
    <StoredGameScreen suits={isCardGame}>
      {({ game, view }) => <GameReview id={game.id} view={view} about={dayOf(game.created)} tools={back} />}
    </StoredGameScreen>
  );
}
