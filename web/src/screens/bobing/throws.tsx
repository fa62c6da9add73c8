// Every move made at a table, and the correction of any one of them.
import { useState } from 'preact/hooks';
import { listed, nameById, signed } from '../../app/format';
import { words } from '../../app/language';
import type { Change, Ruling, TableMove, TableView } from '../../engine/protocol';
import { Failure } from '../../ui/awaited';
import { Dialog } from '../../ui/dialog';
import { DiceText } from '../../ui/dice';
import { Choice } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { RollEntry } from '../../ui/keypad';
import { Panel } from '../../ui/layout';
import { Thrower, type OpenTable } from './bowl';
import { consequencesOf, headlineOf } from './rulings';

const firstShown = 12;

function Summary({ ruling, view: { rules } }: { ruling: Ruling; view: TableView }) {
  const consequences = consequencesOf(ruling, rules);
  return (
    <span class="ruling chinese-dice">
      <span>
        <span class="quiet">{ruling.move}.</span> <strong>{ruling.name}</strong>
      </span>{' '}
      {ruling.roll && <DiceText dice={ruling.roll} />}{' '}
      <span class="quiet">
        {consequences.length > 0 ? consequences.join(' · ') : headlineOf(ruling, rules)}
      </span>
    </span>
  );
}

/** Who must hand what to whom, and the later moves that fell. */
function Effects({ change: { prizes = [], dropped = [] }, view }: { change: Change; view: TableView }) {
  const names = [...new Set(prizes.map(({ name }) => name))];
  const movedFor = (player: string) =>
    prizes
      .filter(({ name }) => name === player)
      .map(({ prize, count }) => `${signed(count, 0)}\u00a0${nameById(view.rules.prizes, prize)}`);
  return (
    <div class="stack" role="status">
      <p>{prizes.length > 0 ? words.throws.prizesMoved : words.throws.noPrizeMoved}</p>
      {prizes.length > 0 && (
        <ul class="rows">
          {names.map((name) => (
            <li key={name}>
              <strong>{name}</strong> {listed(movedFor(name))}
            </li>
          ))}
        </ul>
      )}
      {dropped.length > 0 && (
        <p class="callout failed">{words.throws.dropped(dropped.length, listed(dropped))}</p>
      )}
    </div>
  );
}

type Outcome = 'roll' | 'out' | 'skip';

interface FormProps {
  ruling: Ruling;
  view: TableView;
  onSave: (moves: TableMove[]) => void;
}

function CorrectionForm({ ruling, view, onSave }: FormProps) {
  const { kind: was, name = '', roll: thrown = '' } = ruling;
  const isTurn = was === 'roll' || was === 'out' || was === 'skip';
  const championsOnly = view.state.noted === 'champions';
  const [kind, setKind] = useState<Outcome>(isTurn ? was : 'roll');
  const [roll, setRoll] = useState(thrown);
  const [player, setPlayer] = useState(name);
  const move = { kind, player: player.trim(), ...(kind === 'roll' && { roll }) };
  const isWhole = move.player !== '' && (kind !== 'roll' || roll.length === view.rules.dice);
  const tap = (dice: string) => {
    setKind('roll');
    setRoll(dice);
  };
  return (
    <>
      <Summary ruling={ruling} view={view} />
      {isTurn && championsOnly && <Thrower state={view.state} name={player} onChange={setPlayer} />}
      {isTurn && !championsOnly && (
        <Choice<Outcome>
          label={words.throws.whatHappened}
          options={[
            ['roll', words.common.dice],
            ['out', words.table.out],
            ['skip', words.table.skip],
          ]}
          value={kind}
          onChange={setKind}
        />
      )}
      {isTurn && (
        <div class="tray chinese-dice">
          <RollEntry kind={view.rules} dice={kind === 'roll' ? roll : ''} onChange={tap} />
        </div>
      )}
      <div class="actions">
        {isTurn && (
          <button type="button" class="button primary" disabled={!isWhole} onClick={() => onSave([move])}>
            {words.common.save}
          </button>
        )}
        {(championsOnly || !isTurn) && (
          <button type="button" class="button danger" onClick={() => onSave([])}>
            {words.throws.remove}
          </button>
        )}
      </div>
    </>
  );
}

function Correction({ ruling, onClose, ...open }: OpenTable & { ruling: Ruling; onClose: () => void }) {
  const [change, setChange] = useState<Change>();
  const [error, setError] = useState<unknown>();
  const save = (moves: TableMove[]) =>
    void open.correct(ruling.move - 1, moves, setError).then((made) => setChange(made?.change));
  return (
    <Dialog title={change ? words.throws.corrected : words.throws.correct} onClose={onClose}>
      {change ? (
        <>
          <Effects change={change} view={open.view} />
          <div class="actions">
            <button type="button" class="button primary" onClick={onClose}>
              {words.throws.done}
            </button>
            <button type="button" class="button" onClick={() => void open.undo().then(onClose)}>
              {words.common.undo}
            </button>
          </div>
        </>
      ) : (
        <>
          <CorrectionForm ruling={ruling} view={open.view} onSave={save} />
          {error !== undefined && <Failure error={error} />}
        </>
      )}
    </Dialog>
  );
}

export function Throws(open: OpenTable) {
  const { view } = open;
  const [count, setCount] = useState(firstShown);
  const [chosen, setChosen] = useState<Ruling>();
  const { moves } = view.state;
  // Nobody can have misread the dice that the engine threw.
  const canCorrect = !view.screen_dice;
  return (
    <>
      {moves.length > 0 && (
        <Panel title={words.throws.title}>
          <ol class="rows throws" aria-label={words.throws.title}>
            {moves
              .slice(-count)
              .reverse()
              .map((ruling) => (
                <li key={ruling.move}>
                  {canCorrect ? (
                    <button type="button" onClick={() => setChosen(ruling)}>
                      <span class="unseen">{words.throws.correct}</span>{' '}
                      <Summary ruling={ruling} view={view} />
                      <Icon name="pen" />
                    </button>
                  ) : (
                    <Summary ruling={ruling} view={view} />
                  )}
                </li>
              ))}
          </ol>
          {moves.length > count && (
            <button type="button" class="button" onClick={() => setCount(4 * count)}>
              {words.throws.earlier}
            </button>
          )}
        </Panel>
      )}
      {chosen && <Correction {...open} ruling={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
