// An earlier turn as one form. Nothing changes until Save, and the engine tells beforehand what that would do.
import { nameOf } from '../../app/format';
import { words } from '../../app/language';
import type { CardMove, CardView, Mend, Turn, Way } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { Refusal } from '../../ui/awaited';
import { Dialog } from '../../ui/dialog';
import { Check, Select } from '../../ui/fields';
import { effectsOf } from '../../ui/game-controls';
import { movesOf, ThrowsEditor, throwsOf, type Throw } from './throws-editor';
import { PointsChoice, ThrowChoice } from './way-choice';

/** The optional parts are absent until they are changed. */
export interface Correction {
  entry: number;
  /** These mends cannot stand until this entry is mended too, for the reason in `conflict`. */
  waiting: Mend[];
  conflict?: string;
  player?: string;
  shift?: boolean;
  box?: string;
  throws?: Throw[];
  isByPoints?: boolean;
  way?: Way;
}

/** Gives the entry's new moves: none if they stay, and nothing while the form lacks something. */
function contentOf(form: Correction, turn: Turn, thrown?: CardMove[], ways?: Way[], box = '') {
  if (form.way) return form.way.moves;
  if (form.isByPoints) return undefined;
  if (turn.rolls.length === 0 || (!form.throws && !(turn.final_only && form.box))) return [];
  if (!thrown || !ways) return undefined;
  if (turn.final_only && ways.length > 0) return ways.length === 1 ? ways[0]?.moves : undefined;
  return [...thrown, { box }];
}

interface Props {
  view: CardView;
  turn: Turn;
  form: Correction;
  onChange: (form: Correction) => void;
  onSave: (mends: Mend[]) => void;
  onClose: () => void;
}

function Fields({ view, turn, form, onChange, onSave }: Props) {
  const { record, rules, state, screen_dice: hasScreenDice } = view;
  const { entry, shift } = form;
  const change = (changes: Partial<Correction>) => onChange({ ...form, way: undefined, ...changes });
  const placed: Mend[] = [
    ...form.waiting,
    ...(form.player === undefined ? [] : [{ kind: 'give', entry, player: form.player, shift } as const]),
    ...(form.box === undefined ? [] : [{ kind: 'move', entry, box: form.box } as const]),
  ];

  const throws = form.throws ?? throwsOf(turn);
  const isByPoints = form.isByPoints === true || throws.length === 0;
  // A turn that moves to the announced column must have announced its new box.
  const column = rules.columns?.find(
    ({ id }) => id === rules.boxes.find((one) => one.id === form.box)?.column,
  );
  const announced = form.box === undefined ? turn.announced : column?.announce ? form.box : undefined;
  const thrown = isByPoints ? undefined : movesOf(throws, rules.dice, { ...turn, announced });
  const roll = thrown && turn.final_only ? throws[0]?.thrown : undefined;
  const asked = useAnswer('ways', { record, entry, mends: placed, roll });
  const player = form.player ?? asked.latest?.player ?? state.players[turn.player]?.name;
  const box = form.box ?? asked.latest?.box ?? turn.box;
  const ways = asked.latest?.ways ?? [];

  const moves = contentOf(form, turn, thrown, asked.value?.ways, box);
  const mends = moves && [
    ...placed,
    ...(moves.length > 0 ? [{ kind: 'correct', entry, moves } as const] : []),
  ];
  const isChanged = mends !== undefined && mends.length > form.waiting.length;
  const trial = useAnswer('mend', isChanged ? { record, mends } : undefined);
  const { conflict } = trial.value ?? {};
  const refusal = conflict?.entry === entry ? conflict.text : (trial.error ?? asked.error);
  const missing = isByPoints
    ? words.play.pickPoints
    : thrown
      ? words.play.whichThrow
      : words.play.enterMissing;

  const people = state.players
    .filter(({ bot }) => !bot)
    .map(({ name, card }) => {
      const swaps =
        name !== state.players[turn.player]?.name &&
        !shift &&
        form.box === undefined &&
        Object.hasOwn(card, box ?? '');
      return [name, swaps ? words.play.swapWith(name) : name] as const;
    });
  const card = state.players.find(({ name }) => name === player)?.card ?? {};
  const boxes = rules.boxes.map((one) => {
    const swaps = one.id !== turn.box && Object.hasOwn(card, one.id);
    return [one.id, swaps ? words.play.swapWith(nameOf(one)) : nameOf(one)] as const;
  });
  const stoppedOn = turn.throw === undefined || form.throws ? undefined : { throws: [turn.throw] };
  const pick = (way: Way) => change({ way });
  const save = (event: Event) => {
    event.preventDefault();
    if (mends) onSave(mends);
  };
  return (
    <form class="stack correction" onSubmit={save}>
      <div class="pairs">
        <Select label={words.common.box} options={boxes} value={box} onChange={(id) => change({ box: id })} />
        {people.length > 1 && !hasScreenDice && (
          <Select
            label={words.common.player}
            options={people}
            value={player}
            onChange={(name) => change({ player: name })}
          />
        )}
      </div>
      {throws.length > 0 && !hasScreenDice && (
        <Check
          label={words.play.pointsOnly}
          checked={isByPoints}
          onChange={(checked) => change({ isByPoints: checked })}
        />
      )}
      {!isByPoints && !hasScreenDice && (
        <ThrowsEditor rules={rules} throws={throws} onChange={(changed) => change({ throws: changed })} />
      )}
      {isByPoints && <PointsChoice ways={ways} chosen={form.way ?? turn} onPick={pick} />}
      {roll && ways.length > 1 && <ThrowChoice ways={ways} chosen={form.way ?? stoppedOn} onPick={pick} />}
      <p role="status" class="outcome">
        {mends ? trial.value && effectsOf(trial.value) : missing}
        {conflict && conflict.entry !== entry && words.play.breaksAnother(conflict.text)}
      </p>
      <Refusal error={refusal} />
      <button class="button primary in-view" disabled={!isChanged || refusal !== undefined}>
        {conflict && refusal === undefined ? words.play.mendThatTurn : words.common.save}
      </button>
    </form>
  );
}

export function CorrectionDialog(props: Props) {
  const { view, turn, form, onChange, onSave, onClose } = props;
  const { entry, waiting, conflict, shift = false } = form;
  const { players, turns } = view.state;
  const mayShift = entry + 1 < turns.length && players.filter(({ bot }) => !bot).length > 1;
  return (
    <Dialog title={words.play.correctTitle(players[turn.player]?.name ?? '', turn.round)} onClose={onClose}>
      {conflict !== undefined && <p class="callout">{words.play.notYet(conflict)}</p>}
      {turn.box !== undefined && <Fields {...props} />}
      {mayShift && !view.screen_dice && (
        <Check
          label={words.play.shift}
          checked={shift}
          onChange={(checked) => onChange({ ...form, shift: checked })}
        />
      )}
      {!view.screen_dice && (
        <button
          type="button"
          class="button danger"
          onClick={() => onSave([...waiting, { kind: 'remove', entry, shift }])}
        >
          {words.play.clear}
        </button>
      )}
    </Dialog>
  );
}
