import { computed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import type { Level } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { hasServer } from '../../live/codes';
import { games } from '../../storage/games';
import { remembered } from '../../storage/preferences';
import { startGame } from '../../storage/snapshot';
import { Refusal } from '../../ui/awaited';
import { Choice, TextInput } from '../../ui/fields';
import { Icon, IconButton } from '../../ui/icon';
import { Page, Panel } from '../../ui/layout';
import { contestRules, RulesPicker, useCardRules } from '../../ui/rules-picker';
import { GameList } from '../games/game-list';
import { inviteToNew } from '../live/live-parts';
import { CoachSwitch } from './coach';
import { EveryThrowSwitch } from './every-throw-switch';
import './play.css';
import { RulesSummary } from './rules-summary';

const mostPlayers = 12;

interface Seat {
  name: string;
  bot: boolean;
}

// A line for each seat, so that the next game starts with the same company.
const seatsText = remembered('seats', 'person ');
const seats = computed(() =>
  seatsText.value
    .split('\n')
    .map((line): Seat => ({ bot: line.startsWith('bot'), name: line.replace(/^\w* ?/, '') })),
);
const diceChoice = remembered('dice', 'real');

const levels: Level[] = ['beginner', 'casual', 'strong', 'perfect', 'champion'];
const levelChoice = remembered('level');
const level = computed(() => levels.find((known) => known === levelChoice.value) ?? 'perfect');

function setSeats(list: Seat[]) {
  seatsText.value = list.map(({ bot, name }) => `${bot ? 'bot' : 'person'} ${name}`).join('\n');
}

/** Seats left unnamed take the colours that nobody has. */
function seatNames(): string[] {
  const typed = seats.value.map(({ name }) => name.trim());
  const free = words.newGame.colours.split(' ').filter((colour) => !typed.includes(colour));
  return typed.map((name) => (name === '' ? (free.shift() ?? '') : name));
}

function Seats() {
  const list = seats.value;
  const names = seatNames();
  const change = (index: number, changes: Partial<Seat>) =>
    setSeats(list.map((seat, other) => (other === index ? { ...seat, ...changes } : seat)));
  return (
    <fieldset class="field">
      <legend>{words.common.players}</legend>
      {list.map(({ name, bot }, index) => (
        <div key={index} class="seat">
          <TextInput
            label={words.newGame.name(index + 1)}
            placeholder={names[index]}
            value={name}
            onChange={(typed) => change(index, { name: typed })}
          />
          {bot && (
            <select
              aria-label={words.newGame.level(names[index] ?? '')}
              value={level.value}
              onChange={(event) => (levelChoice.value = event.currentTarget.value)}
            >
              {levels.map((one) => (
                <option key={one} value={one}>
                  {words.play.bot(words.levels[one])}
                </option>
              ))}
            </select>
          )}
          <IconButton
            icon="close"
            label={words.newGame.remove(names[index] ?? '')}
            disabled={list.length === 1}
            onClick={() => setSeats(list.filter((_, other) => other !== index))}
          />
        </div>
      ))}
      <div class="actions">
        {[false, true].map((bot) => (
          <button
            key={bot}
            type="button"
            class="button"
            disabled={list.length >= mostPlayers}
            onClick={() => setSeats([...list, { name: '', bot }])}
          >
            <Icon name="plus" /> {bot ? words.newGame.addBot : words.newGame.addPlayer}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function NewGameScreen() {
  const chosen = useCardRules('yahtzee', true);
  const [error, setError] = useState<unknown>();
  const screenDice = diceChoice.value === 'screen';
  const unfinished = games.value?.filter(({ summary }) => summary.kind === 'card' && !summary.over) ?? [];

  const hasBots = seats.value.some(({ bot }) => bot);
  const { warning } = useAnswer('estimate', hasBots ? { rules: chosen.source } : undefined).value ?? {};

  const start = (event: Event, isLive = false) => {
    event.preventDefault();
    const players = seatNames();
    const bots = players.filter((_, index) => seats.value[index]?.bot);
    startGame(
      {
        rules: chosen.source,
        players,
        bots,
        level: hasBots ? level.value : undefined,
        screenDice,
      },
      isLive ? inviteToNew : undefined,
    ).catch(setError);
  };

  return (
    <Page title={words.newGame.title} lead={words.newGame.lead}>
      <div class="columns">
        <form class="panel stack" onSubmit={start}>
          <RulesPicker {...chosen} hidden={contestRules} />
          <Seats />
          {hasBots && <p class="quiet">{words.newGame[level.value]}</p>}
          {warning && (
            <p class="callout" role="status">
              {warning}
            </p>
          )}
          <div class="field">
            <Choice
              label={words.common.dice}
              options={[
                ['real', words.common.realDice],
                ['screen', words.common.screenDice],
              ]}
              value={diceChoice.value}
              onChange={(choice) => (diceChoice.value = choice)}
            />
            <p class="quiet">{screenDice ? words.newGame.aboutScreen : words.newGame.aboutReal}</p>
            {!screenDice && <EveryThrowSwitch />}
            <CoachSwitch />
          </div>
          <button class="button primary large" disabled={chosen.error !== undefined}>
            {words.newGame.start}
          </button>
          {hasServer && (
            <button
              type="button"
              class="button"
              disabled={chosen.error !== undefined}
              onClick={(event) => start(event, true)}
            >
              <Icon name="phones" /> {words.live.invite}
            </button>
          )}
          <Refusal error={error} />
        </form>
        <div class="stack">
          {unfinished.length > 0 && (
            <Panel title={words.newGame.inPlay}>
              <GameList games={unfinished.slice(0, 8)} />
            </Panel>
          )}
          {chosen.rules && <RulesSummary rules={chosen.rules} source={chosen.source} />}
        </div>
      </div>
    </Page>
  );
}
