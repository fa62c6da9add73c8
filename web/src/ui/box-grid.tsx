import type { ComponentChildren } from 'preact';
import { nameOf } from '../app/format';
import type { Box, CardRules } from '../engine/protocol';

export interface BoxButton {
  content: ComponentChildren;
  isFilled?: boolean;
  /** Without it the button is disabled. */
  onClick?: () => void;
}

interface Props {
  rules: CardRules;
  /** Gives nothing for a box that is left out. */
  buttonOf: (box: Box) => BoxButton | undefined;
  /** On a card of columns, these rows go below the boxes. */
  foot?: [name: string, cells: ComponentChildren[]][];
}

/** A button for each box: in a list, or on a card of columns in its place. */
export function BoxGrid({ rules: { boxes, columns }, buttonOf, foot = [] }: Props) {
  const button = (box: Box) => {
    const { content, isFilled, onClick } = buttonOf(box) ?? {};
    if (content === undefined) return null;
    return (
      <button
        key={box.id}
        type="button"
        class={isFilled ? 'filled' : undefined}
        disabled={!onClick}
        onClick={onClick}
      >
        <span class={columns && 'unseen'}>{nameOf(box)}</span> <strong>{content}</strong>
      </button>
    );
  };
  if (!columns) return <div class="box-grid">{boxes.map(button)}</div>;
  const line = (name: string, cells: ComponentChildren[]) => [
    <small key={name}>{name}</small>,
    ...cells.map((cell, place) => <div key={`${name} ${place}`}>{cell}</div>),
  ];
  return (
    <div class="box-grid of-columns" style={{ '--columns': columns.length }}>
      {line(
        '',
        columns.map((column) => <small key={column.id}>{nameOf(column)}</small>),
      )}
      {boxes
        .filter(({ column }) => column === columns[0]?.id)
        .map(
          ({ row }) => row && line(nameOf(row), boxes.filter((box) => box.row?.id === row.id).map(button)),
        )}
      {foot.map(([name, cells]) => line(name, cells))}
    </div>
  );
}
