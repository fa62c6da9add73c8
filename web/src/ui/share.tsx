import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { useMemo, useRef, useState } from 'preact/hooks';
import { defineWords } from '../app/language';
import { fullLink } from '../app/router';
import { Dialog } from './dialog';
import { Icon } from './icon';
import { common } from './words';

const words = defineWords({
  qrCode: ['QR code of the link', '链接的二维码'],
  tooLong: ['This link is too long for a QR code.', '链接太长，无法生成二维码。'],
  link: ['Link', '链接'],
  copy: ['Copy the link', '复制链接'],
  copied: ['Copied', '已复制'],
  copyByHand: ['The link is selected: copy it from the menu.', '链接已选中，请用菜单复制。'],
  onlyHere: [
    'This address works only on this device. For other phones, open Rollwise from a web host or with ./dev web --lan.',
    '此地址只能在本机打开。要分享给其他手机，请从网站或用 ./dev web --lan 打开 Rollwise。',
  ],
});

const quietModules = 4;

function codeOf(link: string) {
  try {
    return generate(link);
  } catch {
    return undefined; // more than the largest code holds
  }
}

function QrCode({ link }: { link: string }) {
  const code = useMemo(() => codeOf(link), [link]);
  if (!code) return <p class="callout">{words.tooLong}</p>;
  const side = code.size + 2 * quietModules;
  return (
    <svg class="qr-code" role="img" aria-label={words.qrCode} viewBox={`0 0 ${side} ${side}`}>
      <path d={toSvgPath(code)} transform={`translate(${quietModules} ${quietModules})`} />
    </svg>
  );
}

function LinkDetails({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setStatus(words.copied);
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain http has no other way
      setStatus(document.execCommand('copy') ? words.copied : words.copyByHand);
    }
  };
  const isLocal = ['', 'localhost', '127.0.0.1'].includes(location.hostname);
  return (
    <>
      <QrCode link={link} />
      <input ref={field} type="text" readOnly aria-label={words.link} value={link} />
      <div class="actions">
        <button type="button" class="button primary" onClick={() => void copy()}>
          {words.copy}
        </button>
        <span role="status">{status}</span>
      </div>
      {isLocal && <p class="quiet">{words.onlyHere}</p>}
    </>
  );
}

interface ShareProps {
  title: string;
  /** Makes the part of the link from the #. */
  hash: () => string;
  label?: string;
  disabled?: boolean;
}

export function ShareButton({ title, hash, label = common.share, disabled }: ShareProps) {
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
