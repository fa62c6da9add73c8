import { words } from '../../app/language';

const samples = [
  ['extends', 'extends = "yahtzee"'],
  ['rolls', 'rolls = 4'],
  ['remove', 'remove = ["chance"]'],
  ['box', '[[box]]\nid = "two-pairs"'],
  ['match', 'match = ["AABB", "1234"]'],
  ['points', 'points = "sum"'],
  ['bonus', '[bonus]\nthreshold = 63\npoints = 35'],
  ['joker', '[joker]\nrule = "free"\nextra = 100'],
] as const;

export function Reference({ original }: { original: string | undefined }) {
  return (
    <div>
      <details>
        <summary>{words.ruleNotes.title}</summary>
        <ul class="rows">
          {samples.map(([note, line]) => (
            <li key={line}>
              <pre class="sample">{line}</pre>
              <p class="quiet">{words.ruleNotes[note]}</p>
            </li>
          ))}
        </ul>
      </details>
      {original !== undefined && (
        <details>
          <summary>{words.ruleNotes.original}</summary>
          <pre class="sample">{original}</pre>
        </details>
      )}
    </div>
  );
}
