import { computed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { defineWords } from '../../app/language';
import { games } from '../../storage/games';
import { remembered } from '../../storage/preferences';
import { startGame } from '../../storage/snapshot';
import { Failure } from '../../ui/awaited';
import { Check, Choice, TextInput } from '../../ui/fields';
import { Icon, IconButton } from '../../ui/icon';
import { Page, Panel } from '../../ui/layout';
import { RulesPicker, useCardRules } from '../../ui/rules-picker';
import { common } from '../../ui/words';
import { GameList } from '../games/game-list';
import './play.css';
import { RulesSummary } from './rules-summary';

const words = defineWords({
  title: ['New game', '新对局'],
  lead: ['The card adds up, and knows the jokers and bonuses.', '自动合计，百搭和奖励分都不用你操心。'],
  name: [(seat: number) => `Name of player ${seat}`, (seat: number) => `第 ${seat} 位玩家的名字`],
  colours: [
    'Red Blue Green Gold Pink Grey Teal Plum Lime Navy Rust Sand',
    '小红 小蓝 小绿 小金 小粉 小灰 小青 小紫 小橙 小白 小黑 小棕',
  ],
  bot: ['Bot', '电脑'],
  remove: [(name: string) => `Remove ${name}`, (name: string) => `移除${name}`],
  addPlayer: ['Add a player', '添加玩家'],
  addBot: ['Add a bot', '添加电脑'],
  aboutReal: ['Tap in each die, or enter just the points.', '逐个点选骰子，或只填得分。'],
  aboutScreen: ['Rollwise throws fair dice for everyone.', '由 Rollwise 公平地为大家掷骰。'],
  start: ['Start the game', '开始对局'],
  inPlay: ['In play', '进行中的对局'],
});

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

function setSeats(list: Seat[]) {
  seatsText.value = list.map(({ bot, name }) => `${bot ? 'bot' : 'person'} ${name}`).join('\n');
}

/** Seats left unnamed take the colours that nobody has. */
function seatNames(): string[] {
  const typed = seats.value.map(({ name }) => name.trim());
  const free = words.colours.split(' ').filter((colour) => !typed.includes(colour));
  return typed.map((name) => (name === '' ? (free.shift() ?? '') : name));
}

function Seats() {
  const list = seats.value;
  const names = seatNames();
  const change = (index: number, changes: Partial<Seat>) =>
    setSeats(list.map((seat, other) => (other === index ? { ...seat, ...changes } : seat)));
  return (
    <fieldset class="field">
      <legend>{common.players}</legend>
      {list.map(({ name, bot }, index) => (
        <div key={index} class="seat">
          <TextInput
            label={words.name(index + 1)}
            placeholder={names[index]}
            value={name}
            onChange={(typed) => change(index, { name: typed })}
          />
          <Check label={words.bot} checked={bot} onChange={(checked) => change(index, { bot: checked })} />
          <IconButton
            icon="close"
            label={words.remove(names[index] ?? '')}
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
            <Icon name="plus" /> {bot ? words.addBot : words.addPlayer}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function NewGameScreen() {
  const chosen = useCardRules('yahtzee');
  const [error, setError] = useState<unknown>();
  const screenDice = diceChoice.value === 'screen';
  const unfinished = games.value?.filter(({ summary }) => summary.kind === 'card' && !summary.over) ?? [];

  const start = (event: Event) => {
    event.preventDefault();
    const players = seatNames();
    const bots = players.filter((_, index) => seats.value[index]?.bot);
    startGame({ rules: chosen.source, players, bots, screenDice }).catch(setError);
  };

  return (
    <Page title={words.title} lead={words.lead}>
      <div class="columns">
        <form class="panel stack" onSubmit={start}>
          <RulesPicker {...chosen} />
          <Seats />
          <div class="field">
            <Choice
              label={common.dice}
              options={[
                ['real', common.realDice],
                ['screen', common.screenDice],
              ]}
              value={diceChoice.value}
              onChange={(choice) => (diceChoice.value = choice)}
            />
            <p class="quiet">{screenDice ? words.aboutScreen : words.aboutReal}</p>
          </div>
          {error !== undefined && <Failure error={error} />}
          <button class="button primary large" disabled={chosen.error !== undefined}>
            {words.start}
          </button>
        </form>
        <div class="stack">
          {unfinished.length > 0 && (
            <Panel title={words.inPlay}>
              <GameList games={unfinished.slice(0, 8)} />
            </Panel>
          )}
          {chosen.rules && <RulesSummary rules={chosen.rules} source={chosen.source} />}
        </div>
      </div>
    </Page>
  );
}
