import { useState } from 'preact/hooks';
import { words } from '../app/language';
import { attempt } from '../app/notices';
import { replaceGame, type Outcome } from '../storage/arrivals';
import { importFiles, type Imported, type ImportedGame } from '../storage/transfer';
import { Failure } from './awaited';

/** `take` imports files, and `report` then says what came of each. */
export function useImport(onImported?: (ids: string[]) => void, { takesSheets = false } = {}) {
  const [result, setResult] = useState<Imported>();
  const take = (files: File[]) =>
    attempt(
      importFiles(files, takesSheets).then((imported) => {
        setResult(imported);
        onImported?.(imported.arrivals.map(({ id }) => id));
      }),
    );
  if (!result) return { take, report: undefined };

  const { arrivals, sheets, failures } = result;
  const those = (wanted: Outcome) => arrivals.filter(({ outcome }) => outcome === wanted);
  const counts = (['added', 'updated', 'known'] as const)
    .filter((outcome) => those(outcome).length > 0)
    .map((outcome) => words.transfer[outcome](those(outcome).length))
    .concat(sheets.map(({ file, outcome }) => words.sheets[outcome](file)));
  const prefer = async (chosen: ImportedGame) => {
    if (!(await replaceGame(chosen.id, chosen.view))) return;
    const updated: ImportedGame = { ...chosen, outcome: 'updated' };
    setResult({ ...result, arrivals: arrivals.map((other) => (other === chosen ? updated : other)) });
  };
  const report = (
    <>
      {counts.length > 0 && (
        <p class="callout passed" role="status">
          {counts.join(' ')}
        </p>
      )}
      {those('conflict').map((arrival) => (
        <p key={arrival.id} class="callout" role="alert">
          {words.transfer.conflict(arrival.file)}{' '}
          <button type="button" class="link" onClick={() => attempt(prefer(arrival))}>
            {words.transfer.takeImported}
          </button>
        </p>
      ))}
      {failures.map((failure, index) => (
        <Failure key={index} error={failure} />
      ))}
    </>
  );
  return { take, report };
}
