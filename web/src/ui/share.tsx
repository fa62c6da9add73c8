import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { useMemo, useState } from 'preact/hooks';
import { words } from '../app/language';
import { fullLink } from '../app/router';
import { copyText } from './clipboard';
import { Dialog } from './dialog';
import { Icon } from './icon';

const quietModules = 4;

function codeOf(link: string) {
  try {
    return generate(link);
  } catch {
    return undefined; // more than the largest code holds
  }
}

export function QrCode({ link }: { link: string }) {
  const code = useMemo(() => codeOf(link), [link]);
  if (!code) return <p class="callout">{words.share.tooLong}</p>;
  const side = code.size + 2 * quietModules;
  return (
    <svg class="qr-code" role="img" aria-label={words.share.qrCode} viewBox={`0 0 ${side} ${side}`}>
      <path d={toSvgPath(code)} transform={`translate(${quietModules} ${quietModules})`} />
    </svg>
  );
}

/** Offers the device's own ways of sharing, where it has any. */
export function SendButton({ data }: { data: ShareData }) {
  if (!('share' in navigator)) return null;
  // Turning the offer down is the only failure that a player causes, and needs no word.
  const send = () => void navigator.share(data).catch(() => undefined);
  return (
    <button type="button" class="button" onClick={send}>
      <Icon name="share" /> {words.share.send}
    </button>
  );
}

export const isLocalLink = (link: string) => ['', 'localhost', '127.0.0.1'].includes(new URL(link).hostname);

export function LinkDetails({ link }: { link: string }) {
  return (
    <>
      <QrCode link={link} />
      <input
        type="text"
        readOnly
        aria-label={words.share.link}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        <button type="button" class="button primary" onClick={() => void copyText(link)}>
          {words.share.copy}
        </button>
        <SendButton data={{ url: link }} />
      </div>
      {isLocalLink(link) && <p class="quiet">{words.share.onlyHere}</p>}
    </>
  );
}

interface ShareProps {
  title: string;
  /** Makes the link, or its part from the #. */
  hash: () => string;
  label?: string;
  disabled?: boolean;
}

export function ShareButton({ title, hash, label = words.common.share, disabled }: ShareProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" disabled={disabled} onClick={() => setOpen(true)}>
        <Icon name="share" /> {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <LinkDetails link={fullLink(hash())} />
        </Dialog>
      )}
    </>
  );
}
