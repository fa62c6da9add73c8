import { defineWords, inLanguage } from '../../app/language';

const words = defineWords({
  title: ['How to write a rule file', '规则文件怎么写'],
  original: ['The original’s rule file', '原规则的文件'],
});

const notes: [line: string, english: string, chinese: string][] = [
  [
    'extends = "yahtzee"',
    'Start from a game, and state only what differs.',
    '以某个游戏为基础，只写不同之处。',
  ],
  ['rolls = 4', 'Throws in a turn. Likewise dice and sides.', '每回合可掷几次；dice 和 sides 同理。'],
  ['remove = ["chance"]', 'Take boxes or ranks away.', '删去记分项或等级。'],
  [
    '[[box]]\nid = "two-pairs"',
    'Change the box with this id, or add one.',
    '修改此 id 的记分项；没有则新增。',
  ],
  [
    'match = ["AABB", "1234"]',
    'Any of these patterns. A digit is that face, and different letters are different faces.',
    '符合任一图样即可。数字表示该点数，不同字母表示不同点数。',
  ],
  [
    'points = "sum"',
    'All the dice; or "matched" for the pattern’s dice; or a number.',
    '全部点数之和；"matched" 只算图样中的骰子；也可写固定分数。',
  ],
  ['[bonus]\nthreshold = 63\npoints = 35', 'The bonus for the upper boxes.', '上区的奖励分。'],
  [
    '[joker]\nrule = "free"\nextra = 100',
    'Jokers are "forced", "free" or "none".',
    '百搭规则："forced"、"free" 或 "none"。',
  ],
];

export function Reference({ original }: { original: string | undefined }) {
  return (
    <div>
      <details>
        <summary>{words.title}</summary>
        <ul class="rows">
          {notes.map(([line, english, chinese]) => (
            <li key={line}>
              <pre class="sample">{line}</pre>
              <p class="quiet">{inLanguage(english, chinese)}</p>
            </li>
          ))}
        </ul>
      </details>
      {original !== undefined && (
        <details>
          <summary>{words.original}</summary>
          <pre class="sample">{original}</pre>
        </details>
      )}
    </div>
  );
}
