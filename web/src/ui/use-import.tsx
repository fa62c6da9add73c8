import { useState } from 'preact/hooks';
import { words } from '../app/language';
import { attempt } from '../app/notices';
import { importFiles, type Imported } from '../storage/transfer';
import { Failure } from './awaited';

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
          {words.transfer.added(result.added)}{' '}
          {result.ids.length > result.added && words.transfer.known(result.ids.length - result.added)}
        </p>
      )}
      {result.failures.map((failure, index) => (
        <Failure key={index} error={failure} />
      ))}
    </>
  );
  return { take, report };
}
