import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import { setParams } from '../../app/router';
import type { RulesSource } from '../../engine/protocol';
import { copyOwnRules, unstoredRules } from '../../storage/own-rules';
import { Failure } from '../../ui/awaited';
import { Confirm, Dialog } from '../../ui/dialog';
import { readInto } from '../../ui/editor';
import { Select } from '../../ui/fields';
import { FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Panel } from '../../ui/layout';
import { RulesPicker, useOwnRules } from '../../ui/rules-picker';
import { deleteRules, openAsNew, openOwn, type OpenRules } from './open-rules';

function NewRules({ onClose }: { onClose: () => void }) {
  const [source, setSource] = useState<RulesSource>('yahtzee');
  const start = () => {
    onClose();
    if (typeof source === 'string') setParams({ own: undefined, rules: source });
    else openOwn(copyOwnRules(source.toml));
  };
  return (
    <Dialog title={words.common.houseRules} onClose={onClose}>
      <RulesPicker kind="any" label={words.houseRules.startFrom} source={source} onChange={setSource} />
      <button type="button" class="button primary" onClick={start}>
        {words.houseRules.create}
      </button>
    </Dialog>
  );
}

/** Chooses among the person's rules, and adds to them or takes from them. */
export function OwnList({ open }: { open: OpenRules }) {
  const [dialog, setDialog] = useState<'new' | 'delete'>();
  const close = () => setDialog(undefined);
  const options = useOwnRules().map(({ id, label }) => [id, label] as const);
  const label = options.find(([id]) => id === open.id)?.[1];
  return (
    <Panel>
      <Select
        label={words.houseRules.list}
        options={label === undefined ? [['', words.houseRules.unsaved], ...options] : options}
        value={label === undefined ? '' : open.id}
        onChange={openOwn}
      />
      <div class="actions">
        <button type="button" class="button" onClick={() => setDialog('new')}>
          <Icon name="plus" /> {words.houseRules.new}
        </button>
        <FileButton label={words.common.openFile} onFiles={readInto(openAsNew)} />
        <button
          type="button"
          class="button"
          disabled={label === undefined}
          onClick={() => setDialog('delete')}
        >
          {words.houseRules.delete}
        </button>
      </div>
      {unstoredRules.value.has(open.id ?? '') && <Failure error={words.houseRules.notStored} />}
      {dialog === 'new' && <NewRules onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          title={words.houseRules.deleteTitle(label ?? '')}
          action={words.houseRules.delete}
          onConfirm={() => deleteRules(open)}
          onClose={close}
        >
          {words.houseRules.deleteEffect}
        </Confirm>
      )}
    </Panel>
  );
}
