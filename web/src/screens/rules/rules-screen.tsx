import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { words } from '../../app/language';
import { packText } from '../../app/links';
import { go, href } from '../../app/router';
import type { Answer } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { draft } from '../../storage/preferences';
import { Editor } from '../../ui/editor';
import { Choice } from '../../ui/fields';
import { download, fileStem } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Page, Panel } from '../../ui/layout';
import { ShareButton } from '../../ui/share';
import { CheckedForm } from '../../ui/slips';
import { useSettled } from '../../ui/use-settled';
import { Balance } from './balance';
import { ExpectedScores, OddsTable } from './comparison';
import { changeRules, openAsNew, useOpenRules, type OpenRules } from './open-rules';
import { OwnList } from './own-list';
import { Reference } from './reference';
import { readKeys, writeKeys, type RuleFile, type RuleKeys } from './rule-file';
import { RuleForm } from './rule-form';
import './rules.css';

type Described = Answer<'rules'>;

const prefersText = draft('rules-as-text', false);

function Uses({ text, rules }: { text: string; rules: Described | undefined }) {
  const link = () => ({ rules: packText(text) });
  const [play, sheet] = rules?.kind === 'ladder' ? ['bobing', 'sheet'] : ['play', 'blank-card'];
  const save = () => download(`${fileStem(rules?.name ?? words.common.houseRules)}.toml`, text);
  return (
    <>
      <button type="button" class="button primary large" disabled={!rules} onClick={() => go(play, link())}>
        {words.houseRules.play}
      </button>
      <div class="actions">
        <button type="button" class="button" onClick={save}>
          <Icon name="download" /> {words.houseRules.download}
        </button>
        <button type="button" class="button" disabled={!rules} onClick={() => go(sheet, link())}>
          <Icon name="print" /> {words.houseRules.sheet}
        </button>
        <ShareButton title={words.common.houseRules} disabled={!rules} hash={() => href('rules', link())} />
      </div>
    </>
  );
}

/** Absent for what the form cannot hold, which includes the full-width signs that only the engine reads. */
function fileOf(text: string, rules?: Described, original?: Described): RuleFile | undefined {
  if (rules?.kind !== 'card' || rules.extends !== original?.id) return undefined;
  try {
    return {
      own: readKeys(text),
      whole: readKeys(rules.flattened),
      original: readKeys(original?.flattened ?? ''),
    };
  } catch {
    return undefined;
  }
}

function Workbench({ open }: { open: OpenRules }) {
  const { text } = open;
  // Errors show at once; solving waits for a pause in the typing.
  const { latest: typed, error, working } = useAnswer('rules', { rules: { toml: text } });
  const source = { toml: useSettled(text) };
  const settled = useAnswer('rules', { rules: source }).value;
  const parent = typed?.extends;
  const parentWork = useAnswer('rules', parent === undefined ? undefined : { rules: parent });
  const original = parentWork.latest?.kind === typed?.kind ? parentWork.latest : undefined;
  const file = useMemo(() => fileOf(text, typed, original), [text, typed, original]);
  const onChange = (changed: string) => changeRules(open, changed);

  // The form's change is stored only once it stands, so the file is always one that the form can show.
  const [tried, setTried] = useState<{ over: string; keys: RuleKeys }>();
  const triedKeys = tried?.over === text && !prefersText.value ? tried.keys : undefined;
  const triedText = triedKeys && writeKeys(triedKeys, text);
  const trial = useAnswer('rules', triedText === undefined ? undefined : { rules: { toml: triedText } });
  useLayoutEffect(() => {
    if (!trial.value || triedText === undefined) return;
    changeRules(open, triedText);
    setTried(undefined);
  }, [trial.value, triedText, open]);

  const isLoading = (working && !typed && !prefersText.value) || parentWork.working;
  const showsText = prefersText.value || (!file && !isLoading);
  const own = settled && typed && { source, rules: settled };
  const compared = original && parent !== undefined ? { source: parent, rules: original } : undefined;
  return (
    <div class="columns">
      <div class="stack">
        <OwnList open={open} />
        <Panel>
          {typed?.kind !== 'ladder' && (
            <section class="rules-worth">
              <h2>{words.houseRules.worth}</h2>
              {own && <ExpectedScores own={own} original={compared} />}
            </section>
          )}
          <Choice
            label={words.houseRules.view}
            options={[
              ...(typed?.kind === 'ladder' ? [] : [[false, words.houseRules.form] as const]),
              [true, words.houseRules.text],
            ]}
            value={showsText}
            onChange={(asText) => (prefersText.value = asText)}
          />
          {showsText && (
            <Editor
              label={words.houseRules.file}
              text={text}
              rows={14}
              error={error}
              onChange={(changed, name) => {
                prefersText.value = true;
                if (name === undefined) onChange(changed);
                else openAsNew(changed);
              }}
            />
          )}
          {!showsText && file && typed?.kind === 'card' && (
            <CheckedForm error={trial.error}>
              <RuleForm
                file={{ ...file, own: triedKeys ?? file.own }}
                rules={typed}
                original={original?.kind === 'card' ? original : undefined}
                textOf={(keys) => writeKeys(keys, text)}
                onChange={(keys) => setTried({ over: text, keys })}
              />
            </CheckedForm>
          )}
          <Uses text={triedText ?? text} rules={triedKeys ? undefined : typed} />
          {showsText && <Reference original={original?.flattened} />}
        </Panel>
      </div>
      <div class="stack">
        {typed?.kind === 'card' && <Balance source={source} rules={typed} />}
        {own && <OddsTable own={own} original={compared} />}
      </div>
    </div>
  );
}

export function RulesScreen() {
  const open = useOpenRules();
  return (
    <Page title={words.common.houseRules} lead={words.houseRules.lead}>
      {open && <Workbench open={open} />}
    </Page>
  );
}
