import type { ComponentChildren } from 'preact';
import { defineWords } from '../../app/language';
import { href, param, route } from '../../app/router';
import { Failure } from '../../ui/awaited';
import { Page } from '../../ui/layout';
import { common } from '../../ui/words';
import './bobing.css';

const words = defineWords({
  bobing: ['Table', '开桌'],
  plan: ['Planner', '筹划'],
  sheet: ['Rule sheet', '规则单'],
  event: ['Final', '王中王'],
});

const steps = ['bobing', 'plan', 'sheet', 'event'] as const;

interface Props {
  lead: string;
  /** With the rules. */
  error: unknown;
  children: ComponentChildren;
}

/** The frame of the host's screens, which all work from the same rules. */
export function PartyPage({ lead, error, children }: Props) {
  const tabs = (
    <nav class="steps" aria-label={common.bobing}>
      {steps.map((step) => (
        <a
          key={step}
          href={href(step, { rules: param('rules') })}
          aria-current={step === route.value.screen ? 'page' : undefined}
        >
          {words[step]}
        </a>
      ))}
    </nav>
  );
  return (
    <Page title={common.bobing}>
      {tabs}
      <p class="quiet">{lead}</p>
      {error !== undefined && <Failure error={error} />}
      {children}
    </Page>
  );
}
