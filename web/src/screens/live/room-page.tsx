import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../app/language';
import { href } from '../../app/router';
import { hasServer } from '../../live/codes';
import type { Line } from '../../live/line';
import { useLine, type Door } from '../../live/lines';
import type { Welcome } from '../../live/messages';
import { Failure } from '../../ui/awaited';
import { Page } from '../../ui/layout';
import { JoinForm } from './join-form';
import './live.css';

export function Redirect({ path }: { path: string }) {
  useLayoutEffect(() => location.replace(href(path)), [path]);
  return null;
}

export function OutOfTouch({
  line,
  text = words.live.outOfTouch,
}: {
  line: Line | undefined;
  text?: string;
}) {
  const refusal = line?.refusal.value;
  return (
    <div class="touch-note" role="status">
      {(refusal ?? line?.isLost.value) && <p class="callout">{refusal?.message ?? text}</p>}
    </div>
  );
}

interface Props {
  door: Door | undefined;
  children: (line: Line, welcome: Welcome) => ComponentChildren;
}

/** Draws its children once the server has let this phone in, and until then says why not. */
export function RoomPage({ door, children }: Props) {
  const line = useLine(hasServer ? door : undefined);
  const welcome = line?.welcome.value;
  if (line && welcome) return <>{children(line, welcome)}</>;
  const error = hasServer ? (door ? line?.refusal.value : words.live.notACode) : words.live.needsServer;
  return (
    <Page title={words.live.title}>
      {error ? <Failure error={error} /> : <OutOfTouch line={line} />}
      {error && hasServer && <JoinForm />}
    </Page>
  );
}
