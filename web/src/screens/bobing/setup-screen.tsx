import { words } from '../../app/language';
import { packRules } from '../../app/links';
import { href } from '../../app/router';
import { setInParty, startParty } from '../../storage/party';
import { Panel } from '../../ui/layout';
import { ShareButton } from '../../ui/share';
import { CheckedForm } from '../../ui/slips';
import { PartyForm } from '../live/party-form';
import { partyFinals } from './final';
import { usePartyRules } from './host-rules';
import { PartyPage } from './party-page';
import { PrizesForm, RulesForm } from './rules-form';
import { TableForm } from './table-form';

/** The host's own table counts for the final. One that starts after the final is over belongs to a new party. */
function countForParty(id: string) {
  if (partyFinals().some(({ summary }) => summary.over)) startParty();
  setInParty([id], true);
}

export function BobingSetupScreen() {
  const party = usePartyRules();
  const { source, preset } = party;
  // What is wrong with the host's own answers is shown at its field.
  const slip = preset ? party.error : undefined;
  return (
    <PartyPage lead={words.host.lead} party={{ ...party, error: preset ? undefined : party.error }}>
      <div class="columns answered">
        <div class="stack">
          <Panel title={words.host.table}>
            <TableForm rules={source} hasSlip={slip !== undefined} onStart={countForParty} />
            <ShareButton
              label={words.host.pass}
              title={words.host.passTitle}
              disabled={source === undefined}
              hash={() => href('bobing', { rules: source && packRules(source) })}
            />
          </Panel>
          <PartyForm rules={slip === undefined ? source : undefined} />
        </div>
        <CheckedForm error={slip}>
          <RulesForm {...party} />
          {preset && <PrizesForm preset={preset} />}
        </CheckedForm>
      </div>
    </PartyPage>
  );
}
