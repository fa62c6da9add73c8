import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import { newToken } from '../../live/codes';
import type { Line } from '../../live/line';
import { sitDown } from '../../live/live-game';
import type { Seating } from '../../live/messages';
import { draftAbout, remembered } from '../../storage/preferences';
import type { OpenGame } from '../../storage/use-game';
import { Refusal } from '../../ui/awaited';
import { Confirm, Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { LinkDetails } from '../../ui/share';
import { roomLink } from './addresses';

const ownName = remembered('live-name');

/** A seat that was taken by mistake gets its name back, if it is given up before anything more is played. */
const formerName = draftAbout<string>('live-former-name');

type State = OpenGame['view']['state'];

const entriesOf = (state: State) => ('turns' in state ? state.turns : state.moves).length;
const hasBegun = (state: State) => entriesOf(state) > 0;

/** Says whether a newcomer can sit down, in a free seat or a new one. */
export const takesGuests = (state: State, seats: Seating['seats'] = []) =>
  !hasBegun(state) || state.players.some(({ bot }, seat) => !bot && seats[seat]?.holder === 'none');

interface Props extends Pick<OpenGame, 'view'> {
  line: Line;
  seating: Seating;
}

/** Lists who sits where, with what this phone can do about each seat. */
export function Seats({ view: { state }, line, seating: { seats, host } }: Props) {
  const [error, setError] = useState<unknown>();
  const [moving, setMoving] = useState<{ seat: string; key?: string }>();
  const act = (request: Promise<unknown>) => void request.then(() => setError(undefined), setError);
  const isNewHere = !host && !seats.some(({ holder }) => holder === 'you');
  const name = (isNewHere && ownName.value.trim()) || undefined;
  const hasRoom = takesGuests(state, seats);

  const button = (seat: string, label: string, onClick: () => void) => (
    <button type="button" class={isNewHere ? 'button primary' : 'button'} onClick={onClick}>
      <span class="unseen">{seat}: </span>
      {label}
    </button>
  );
  const formerNameOf = (seat: string) => formerName(`${line.code} ${entriesOf(state)} ${seat}`);
  const sit = (seat: string) => {
    if (name !== undefined) formerNameOf(name)[1](seat);
    act(sitDown(line, { seat, name }));
  };
  const standUp = async (seat: string) => {
    const [former = seat] = formerNameOf(seat);
    if (former !== seat) await line.request({ op: 'sit', seat, name: former });
    await line.request({ op: 'free', seat: former });
  };
  const isAwaited = state.players.some(
    ({ name: seat }, index) => seat === moving?.seat && seats[index]?.holder === 'moving',
  );
  const move = (seat: string) => {
    const key = newToken();
    act(line.request({ op: 'free', seat, key }).then(() => setMoving({ seat, key })));
  };
  return (
    <>
      {isNewHere && hasRoom && (
        <TextField
          label={words.live.yourName}
          value={ownName.value}
          onChange={(typed) => (ownName.value = typed)}
        />
      )}
      <ul class="rows live-seats" aria-label={words.live.seats}>
        {state.players.map(({ name: seat, bot }, index) => {
          const holder = seats[index]?.holder ?? 'none';
          return (
            <li key={index} class="spread">
              <span>
                <strong>{seat}</strong> <small class="quiet">{words.holders[bot ? 'bot' : holder]}</small>
              </span>
              {holder === 'none' && !bot && button(seat, words.live.sit, () => sit(seat))}
              {holder === 'you' && button(seat, words.live.stand, () => act(standUp(seat)))}
              {(holder === 'other' || holder === 'moving') &&
                host &&
                button(seat, words.live.move, () => setMoving({ seat }))}
            </li>
          );
        })}
      </ul>
      {isNewHere && !hasBegun(state) && (
        <button
          type="button"
          class="button"
          disabled={name === undefined}
          onClick={() => act(sitDown(line, { name }))}
        >
          {words.live.newSeat}
        </button>
      )}
      {isNewHere && !hasRoom && <p class="quiet">{words.live.noSeat}</p>}
      <Refusal error={error} />
      {moving && moving.key === undefined && (
        <Confirm
          title={words.live.moveTitle(moving.seat)}
          action={words.live.move}
          onConfirm={() => move(moving.seat)}
          onClose={() => setMoving(undefined)}
        >
          {words.live.moveEffect}
        </Confirm>
      )}
      {moving?.key !== undefined && isAwaited && (
        <Dialog title={words.live.moveTitle(moving.seat)} onClose={() => setMoving(undefined)}>
          <p>{words.live.moveLink}</p>
          <LinkDetails link={roomLink(line, 'live', moving)} />
          <button
            type="button"
            class="button"
            onClick={() => act(sitDown(line, moving).then(() => setMoving(undefined)))}
          >
            {words.live.takeOver}
          </button>
        </Dialog>
      )}
    </>
  );
}
