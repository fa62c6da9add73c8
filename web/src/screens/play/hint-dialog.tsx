import { words } from '../../app/language';
import type { CardView, Move } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { playElsewhere } from '../../ui/command-line';
import { Dialog } from '../../ui/dialog';
import { Options } from '../../ui/options';

interface Props {
  view: CardView;
  onTake: (move: Move) => void;
  onClose: () => void;
}

export function HintDialog({ view: { record, rules }, onTake, onClose }: Props) {
  const work = useAnswer('hint', { record });
  return (
    <Dialog title={words.play.hint} onClose={onClose}>
      <Awaited work={work} command={playElsewhere(record)}>
        {({ options, remark }) => <Options options={options} remark={remark} rules={rules} onTake={onTake} />}
      </Awaited>
    </Dialog>
  );
}
