// The host's page of a live party.
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { go, href, route } from '../../app/router';
import { shownCode } from '../../live/codes';
import type { Line } from '../../live/line';
import { hostedParty } from '../../live/links';
import type { Party } from '../../live/messages';
import { storeLiveGame } from '../../live/sync';
import { Failure } from '../../ui/awaited';
import { Icon } from '../../ui/icon';
import { Page, Panel } from '../../ui/layout';
import { QrCode, ShareButton } from '../../ui/share';
import { Totals } from '../bobing/totals';
import { roomLink, useDoor } from './addresses';
import { FinalStanding, Holder, progressOf } from './party-parts';
import { usePartyReport, type PartyReport } from './party-report';
import { OutOfTouch, RoomPage } from './room-page';

interface Props {
  line: Line;
  party: Party;
}

const captainsParams = ({ tokens }: Party, table: number) => ({ table, token: tokens?.[table - 1] });

function FinalPanel({ line, final, tables }: Pick<Props, 'line'> & PartyReport) {
  const state = line.games.value.get(0);
  const playing = tables.filter(({ ledger }) => !ledger?.over).length;
  const note = line.notes.value.at(-1);
  const play = async () => state && go(`table/${await storeLiveGame(line, state)}`);
  return (
    <Panel title={words.event.field}>
      {final ? <FinalStanding final={final} /> : <p class="quiet">{words.event.needsTwo}</p>}
      {final && playing > 0 && <p class="callout">{words.party.stillPlaying(playing)}</p>}
      {note && !note.own && !final?.throws && <p class="callout">{note.text}</p>}
      {final && (
        <button
          type="button"
          class={final.over || playing > 0 ? 'button' : 'button primary large'}
          onClick={() => attempt(play())}
        >
          {final.over
            ? words.event.seeFinal
            : final.throws > 0
              ? words.event.backToFinal
              : words.event.startFinal}
        </button>
      )}
    </Panel>
  );
}

function HostsPage({ line, party }: Props) {
  const standing = usePartyReport(line, party);
  const { report, error, tables } = standing;
  useLayoutEffect(() => {
    hostedParty.value = line.code;
  }, [line.code]);
  return (
    <Page title={words.party.title} lead={words.party.lead}>
      <OutOfTouch line={line} />
      {error !== undefined && <Failure error={error} />}
      <div class="actions">
        <a class="button primary" href={href(`table-codes/${line.code}`)}>
          <Icon name="print" /> {words.party.codes}
        </a>
        <a class="button" href={href(`projector/${line.code}`)}>
          <Icon name="chart" /> {words.party.projector}
        </a>
        <ShareButton
          label={words.party.coHost}
          title={words.party.coHostTitle}
          hash={() => roomLink(line, 'party', { token: line.token })}
        />
      </div>
      <p class="quiet">{words.party.watchBy(shownCode(line.code))}</p>
      <div class="columns chinese-dice">
        <Panel title={words.event.tables}>
          <ul class="rows" aria-label={words.event.tables}>
            {tables.map(({ number, name, ledger }) => (
              <li key={number}>
                <p class="spread">
                  <span>
                    <strong>{name}</strong> <span class="quiet">{progressOf(ledger)}</span>
                  </span>
                  <a class="button" href={href(`captain/${line.code}`, captainsParams(party, number))}>
                    <span class="unseen">{name}</span> {words.event.open}
                  </a>
                </p>
                {ledger && <Holder {...ledger} />}
              </li>
            ))}
          </ul>
        </Panel>
        <div class="stack">
          <FinalPanel line={line} {...standing} />
          {report && <Totals report={report} />}
        </div>
      </div>
    </Page>
  );
}

function TableCodes({ line, party }: Props) {
  const back = (
    <>
      <button type="button" class="button primary" onClick={() => print()}>
        <Icon name="print" /> {words.party.print}
      </button>
      <a class="button" href={href(`party/${line.code}`)}>
        {words.common.done}
      </a>
    </>
  );
  return (
    <Page title={words.party.codes} lead={words.party.codesLead}>
      <div class="actions">{back}</div>
      <ul class="table-codes">
        {party.tables.map((name, index) => {
          const link = roomLink(line, 'captain', captainsParams(party, index + 1));
          return (
            <li key={name}>
              <h2>
                <a href={link}>{name}</a>
              </h2>
              <QrCode link={link} />
              <p>{words.party.scan}</p>
            </li>
          );
        })}
      </ul>
    </Page>
  );
}

function ForHost({ Content }: { Content: typeof HostsPage }) {
  return (
    <RoomPage door={useDoor(route.value.id)}>
      {(line, { party, host }) =>
        party && host ? (
          <Content line={line} party={party} />
        ) : (
          <Page title={words.party.title}>
            <Failure error={words.party.onlyHost} />
            <a href={href(`live/${line.code}`)}>{words.live.watch}</a>
          </Page>
        )
      }
    </RoomPage>
  );
}

export const PartyScreen = () => <ForHost Content={HostsPage} />;
export const TableCodesScreen = () => <ForHost Content={TableCodes} />;
