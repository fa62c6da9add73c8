import { useState } from 'preact/hooks';
import example from '../../../../examples/two-pairs.toml?raw';
import { defineWords } from '../../app/language';
import { packText, unpackRules } from '../../app/links';
import { go, href, param, setParams } from '../../app/router';
import { useAnswer } from '../../engine/use-answer';
import { remembered } from '../../storage/preferences';
import { Confirm } from '../../ui/dialog';
import { Editor } from '../../ui/editor';
import { Select } from '../../ui/fields';
import { download, fileStem } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Page, Panel } from '../../ui/layout';
import { useShippedRules } from '../../ui/rules-picker';
import { ShareButton } from '../../ui/share';
import { useSettled } from '../../ui/use-settled';
import { common } from '../../ui/words';
import { Comparison } from './comparison';
import { Reference } from './reference';

const words = defineWords({
  lead: [
    'Write down only what differs at your table, and see exactly what it changes.',
    '只写下你们玩法的不同之处，马上看到它带来的变化。',
  ],
  file: ['Rule file', '规则文件'],
  startFrom: ['Start again from', '以此为基础重写'],
  choose: ['Choose a game…', '选择游戏…'],
  replace: ['Replace', '替换'],
  replaceEffect: [
    'This takes the place of the rule file that you have written.',
    '这会替换你已经写好的规则文件。',
  ],
  save: ['Save', '保存文件'],
  play: ['Play by these rules', '按此规则开玩'],
  sheet: ['Print', '打印'],
  fromLink: [
    'These rules came in a link. Your own rule file is kept until you edit them.',
    '这些规则来自链接。在你动手修改之前，你自己的规则文件仍会保留。',
  ],
});

const draft = remembered('house-rules', example);

const startingFrom = (shipped: string) =>
  `name = "${common.houseRules}"\nextends = ${JSON.stringify(shipped)}\n\n`;

function linkedText(): string | undefined {
  const packed = param('rules');
  const source = packed === undefined ? undefined : unpackRules(packed);
  return typeof source === 'string' ? startingFrom(source) : source?.toml;
}

function edit(text: string) {
  draft.value = text;
  if (param('rules') !== undefined) setParams({ rules: undefined });
}

function StartAgain() {
  const shipped = useShippedRules();
  const [wanted, setWanted] = useState('');
  return (
    <>
      <Select
        label={words.startFrom}
        options={[['', words.choose], ...shipped]}
        value={wanted}
        onChange={setWanted}
      />
      {wanted !== '' && (
        <Confirm
          title={words.startFrom}
          action={words.replace}
          onConfirm={() => edit(startingFrom(wanted))}
          onClose={() => setWanted('')}
        >
          {words.replaceEffect}
        </Confirm>
      )}
    </>
  );
}

export function RulesScreen() {
  const linked = linkedText();
  const text = linked ?? draft.value;
  // Errors show at once; solving waits for a pause in the typing.
  const { latest: typed, error } = useAnswer('rules', { rules: { toml: text } });
  const source = { toml: useSettled(text) };
  const rules = useAnswer('rules', { rules: source }).value;
  const parent = rules?.extends;
  const original = useAnswer('rules', parent === undefined ? undefined : { rules: parent }).value;
  const link = () => ({ rules: packText(text) });

  return (
    <Page title={common.houseRules} lead={words.lead}>
      {linked !== undefined && <p class="callout">{words.fromLink}</p>}
      <div class="columns">
        <Panel>
          <Editor label={words.file} text={text} rows={14} error={error} onChange={edit}>
            <button
              type="button"
              class="button"
              onClick={() => download(`${fileStem(typed?.name ?? 'house rules')}.toml`, text)}
            >
              <Icon name="download" /> {words.save}
            </button>
            <button type="button" class="button" disabled={!typed} onClick={() => go('sheet', link())}>
              <Icon name="print" /> {words.sheet}
            </button>
            <ShareButton title={common.houseRules} disabled={!typed} hash={() => href('rules', link())} />
          </Editor>
          <button
            type="button"
            class="button primary large"
            disabled={!typed}
            onClick={() => go(typed?.kind === 'ladder' ? 'bobing' : 'play', link())}
          >
            {words.play}
          </button>
          <StartAgain />
          <Reference original={original?.flattened} />
        </Panel>
        <div class="stack">
          {rules && typed && (
            <Comparison
              own={{ source, rules }}
              original={original && parent ? { source: parent, rules: original } : undefined}
            />
          )}
        </div>
      </div>
    </Page>
  );
}
