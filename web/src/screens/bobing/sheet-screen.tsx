import { useEffect, useRef, useState } from 'preact/hooks';
import { defineWords } from '../../app/language';
import { unpackRules } from '../../app/links';
import { param } from '../../app/router';
import { useAnswer } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/layout';
import { usePartyRules } from './host-rules';
import { PartyPage } from './party-page';

const words = defineWords({
  title: ['Rule sheet', '规则单'],
  lead: [
    'One A4 page for each table, from the rules that you chose.',
    '按你选定的规则生成，每桌一张 A4 纸。',
  ],
  print: ['Print', '打印'],
  save: ['Save the page', '保存页面'],
});

// A4 in CSS pixels.
const pageWidth = 794;
const pageHeight = 1123;

function Sheet({ html }: { html: string }) {
  const holder = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [scale, setScale] = useState(1);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setScale((entry?.contentRect.width ?? pageWidth) / pageWidth),
    );
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);

  // The frame inherits the app's policy, which forbids <style> but lets a script hand over a style sheet.
  const [before = '', style = '', after = ''] = html.split(/<\/?style>/);
  const addStyle = () => {
    const inner = frame.current?.contentWindow as typeof window | null | undefined;
    if (!inner) return;
    const sheet = new inner.CSSStyleSheet();
    sheet.replaceSync(style);
    inner.document.adoptedStyleSheets = [sheet];
  };

  return (
    <>
      <div class="actions">
        <button type="button" class="button primary" onClick={() => frame.current?.contentWindow?.print()}>
          <Icon name="print" /> {words.print}
        </button>
        <button type="button" class="button" onClick={() => download('rule-sheet.html', html, 'text/html')}>
          <Icon name="download" /> {words.save}
        </button>
      </div>
      <div ref={holder} class="sheet" style={{ maxWidth: pageWidth, height: pageHeight * scale }}>
        <iframe
          ref={frame}
          title={words.title}
          sandbox="allow-same-origin allow-modals"
          srcdoc={before + after}
          style={{ width: pageWidth, height: pageHeight, scale: String(scale) }}
          onLoad={addStyle}
        />
      </div>
    </>
  );
}

export function SheetScreen() {
  const party = usePartyRules();
  // A card game has a sheet too, its blank scorecard, and that is no part of a Bo Bing party.
  const cardRules = party.isCardGame ? unpackRules(param('rules') ?? '') : undefined;
  const rules = cardRules ?? (party.rules && party.source);
  const work = useAnswer('sheet', rules === undefined ? undefined : { rules });
  const sheet = <Awaited work={work}>{({ html }) => <Sheet html={html} />}</Awaited>;
  return party.isCardGame ? (
    <Page title={words.title}>{sheet}</Page>
  ) : (
    <PartyPage lead={words.lead} error={party.error}>
      {sheet}
    </PartyPage>
  );
}
