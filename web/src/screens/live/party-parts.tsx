import { listed } from '../../app/format';
import { words } from '../../app/language';
import type { Ledger } from '../../engine/protocol';
import { DiceText } from '../../ui/dice';

export const progressOf = (ledger: Ledger | undefined) =>
  ledger ? (ledger.over ? words.party.finished : words.party.throws(ledger.throws)) : words.party.notStarted;

export function Holder({ champion }: { champion: { name?: string; roll: string } | null }) {
  if (!champion) return <p class="quiet">{words.table.noChampion}</p>;
  return (
    <p class="spread party-holder">
      <strong>{champion.name}</strong> <DiceText dice={champion.roll} />
    </p>
  );
}

export function FinalStanding({ final }: { final: Ledger }) {
  return (
    <>
      {final.champion && (
        <section class="champion" aria-label={final.over ? words.event.winner : words.party.leads}>
          <div>
            <h3>{final.over ? words.event.winner : words.party.leads}</h3>
            <p class="holder">{final.champion.name}</p>
          </div>
          <p class="claim">
            <DiceText dice={final.champion.roll} />
          </p>
        </section>
      )}
      <p>{words.party.seated(listed(final.players.map(({ name }) => name)))}</p>
    </>
  );
}
