// One tap is one move. For a moment after a tap an unseen patch covers that spot, so the second of a double tap
// reaches neither the same control nor whatever has appeared in its place. Controls that are meant to be tapped in
// runs, such as the keypad, go inside an element with `data-repeats`.
import { signal } from '@preact/signals';

const doubleTapTime = 450;

const lastTap = signal<{ left: number; top: number }>();

export function watchTaps() {
  const shield = ({ target, detail, clientX, clientY }: MouseEvent) => {
    const isFromKeyboard = detail === 0;
    if (isFromKeyboard || !(target instanceof Element) || target.closest('[data-repeats]')) return;
    if (!target.closest('a, button, .chart, summary, [type=checkbox], [type=radio], .check')) return;
    const tap = { left: clientX, top: clientY };
    lastTap.value = tap;
    setTimeout(() => lastTap.value === tap && (lastTap.value = undefined), doubleTapTime);
  };
  addEventListener('click', shield, { capture: true });
}

export function TapShield() {
  if (!lastTap.value) return null;
  const keepFocus = (event: Event) => event.preventDefault();
  return <div class="tap-shield" style={lastTap.value} onMouseDown={keepFocus} />;
}
