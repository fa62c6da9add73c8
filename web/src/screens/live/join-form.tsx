import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import { go } from '../../app/router';
import { typedCode } from '../../live/codes';
import { Refusal } from '../../ui/awaited';
import { TextField } from '../../ui/fields';

export function JoinForm() {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const join = (event: Event) => {
    event.preventDefault();
    const code = typedCode(text);
    setError(code === undefined ? words.live.notACode : undefined);
    if (code !== undefined) go(`live/${code}`);
  };
  return (
    <form class="panel stack tight" onSubmit={join}>
      <div class="pairs">
        <TextField label={words.live.code} placeholder="BCDF-2345" value={text} onChange={setText} />
        <button class="button">{words.live.join}</button>
      </div>
      <Refusal error={error} />
    </form>
  );
}
