import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';

interface PageProps {
  title: string;
  lead?: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  /** Leaves the room to a game in play. */
  compact?: boolean;
  children?: ComponentChildren;
}

export function Page({ title, lead, tools, compact, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Rollwise`;
  }, [title]);
  return (
    <>
      <header class={compact ? 'page-head compact' : 'page-head'}>
        <h1>{title}</h1>
        {lead && <p class="quiet">{lead}</p>}
        {tools && <div class="actions">{tools}</div>}
      </header>
      {children}
    </>
  );
}

export function Panel({ title, tools, children }: Partial<PageProps>) {
  return (
    <section class="panel stack">
      {title && (
        <header class="spread">
          <h2>{title}</h2>
          {tools}
        </header>
      )}
      {children}
    </section>
  );
}

export interface Figure {
  label: string;
  value: string;
  tone?: 'good' | 'bad' | 'unknown';
}

/** A few headline numbers. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl class="figures">
      {figures.map(({ label, value, tone }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class={tone}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TableProps {
  label: string;
  /** The first column names each row. */
  head: string[];
  /** How many columns, from the left, hold words and not numbers. */
  textColumns?: number;
  rows: ComponentChildren[][];
  foot?: ComponentChildren[][];
}

/** Scrolls sideways where it must, by keyboard too. */
export function Table({ label, head, textColumns = 1, rows, foot }: TableProps) {
  const align = (column: number) => (column < textColumns ? undefined : 'number');
  const row = ([name, ...cells]: ComponentChildren[], key: number) => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {cells.map((cell, index) => (
        <td key={index} class={align(index + 1)}>
          {cell}
        </td>
      ))}
    </tr>
  );
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      <table class="data" aria-label={label}>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={column} scope="col" class={align(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(row)}</tbody>
        {foot && <tfoot>{foot.map(row)}</tfoot>}
      </table>
    </div>
  );
}

/** A share of a whole, beside the number that states it. A `mark` is another share to compare with. */
export function Meter({ share, mark }: { share: number; mark?: number }) {
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width: `${100 * Math.max(0, Math.min(1, share))}%` }} />
      {mark !== undefined && <i style={{ left: `${100 * mark}%` }} />}
    </span>
  );
}
