import { useState } from 'preact/hooks';
import { plural } from '../app/format';
import { defineWords } from '../app/language';
import { attempt } from '../app/notices';
import { importFiles, type Imported } from '../storage/transfer';
import { Failure } from './awaited';

const words = defineWords({
  added: [(count: number) => `Imported ${plural(count, 'game')}.`, (count: number) => `已导入 ${count} 局。`],
  known: [
    (count: number) => `${count} ${count === 1 ? 'was' : 'were'} here already.`,
    (count: number) => `另有 ${count} 局已存在。`,
  ],
});

/** `take` imports files, and `report` then says what came of each. */
export function useImport(onImported?: (ids: string[]) => void) {
  const [result, setResult] = useState<Imported>();
  const take = (files: File[]) =>
    attempt(
      importFiles(files).then((imported) => {
        setResult(imported);
        onImported?.(imported.ids);
      }),
    );
  const report = result && (
    <>
      {result.ids.length > 0 && (
        <p class="callout passed" role="status">
          {words.added(result.added)}{' '}
          {result.ids.length > result.added && words.known(result.ids.length - result.added)}
        </p>
      )}
      {result.failures.map((failure, index) => (
        <Failure key={index} error={failure} />
      ))}
    </>
  );
  return { take, report };
}
