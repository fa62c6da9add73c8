// Every move made at a table. A tap on one mends it.
import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import { useRights } from '../../live/live-game';
import { draftAbout } from '../../storage/preferences';
import { Icon } from '../../ui/icon';
import { Panel } from '../../ui/layout';
import type { OpenTable } from './bowl';
import { EffectsDialog, Summary, ThrowDialog, type ThrowForm } from './throw-dialog';

const firstShown = 12;

const openForm = draftAbout<ThrowForm>('throw-form');

export function Throws(open: OpenTable) {
  const { game, view } = open;
  const [count, setCount] = useState(firstShown);
  const [form, setForm] = openForm(`${game.id} ${game.revision}`);
  const [isMended, setMended] = useState(false);
  const { moves } = view.state;
  const { mends } = useRights();
  const chosen = moves[form?.entry ?? -1];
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
                  {canCorrect && mends(ruling.seat) ? (
                    <button type="button" onClick={() => setForm({ entry: ruling.move - 1 })}>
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
      {form && chosen && (
        <ThrowDialog
          {...open}
          ruling={chosen}
          form={form}
          onChange={setForm}
          onMended={() => setMended(true)}
          onClose={() => setForm()}
        />
      )}
      {isMended && <EffectsDialog {...open} onClose={() => setMended(false)} />}
    </>
  );
}
