import { useEffect } from 'preact/hooks';
import { defineWords } from '../../app/language';
import { href } from '../../app/router';
import { isSingleFile } from '../../engine/binary';
import { games } from '../../storage/games';
import { Die, facesOf } from '../../ui/dice';
import { Icon, type IconName } from '../../ui/icon';
import { Panel } from '../../ui/layout';
import { common } from '../../ui/words';
import { EvictionNote } from '../games/eviction-note';
import { GameList } from '../games/game-list';
import './home.css';

const words = defineWords({
  keepScore: ['Keep the score. ', '记好每一分，'],
  knowMove: ['Know the best move.', '走对每一步。'],
  lead: [
    'A scorecard, coach and referee for dice games. Every answer is worked out on your own device, with no account.',
    '骰子游戏的记分卡、教练和裁判。一切都在你的设备上计算，无需注册。',
  ],
  playTitle: ['Play a game', '开一局'],
  playText: [
    'Yahtzee, Yatzy, Kniffel and more, with friends or bots',
    '快艇骰子、Yatzy、Kniffel 等，和朋友或电脑对战',
  ],
  bobingTitle: ['Host Bo Bing', '中秋博饼'],
  bobingText: ['The mooncake game, for one table or thirty', '一桌家宴，或三十桌的公司活动'],
  goOn: ['Carry on', '继续游戏'],
  adviceText: ['What to keep, in any position', '任何局面，该留哪几颗'],
  gamesText: ['How much was luck, and which moves were mistakes', '几分靠运气，哪步是失误'],
  bestText: ['The highest score for rolls already thrown', '已掷出的骰子最多得几分'],
  rulesText: ['Change a rule, and see what it does', '改一条规则，看看有何不同'],
  oneFile: ['Save the app as one file', '把应用存为单个文件'],
  licences: ['Licences', '许可证'],
});

function Door(props: { path: string; dice: string; title: string; text: string; isChinese?: boolean }) {
  return (
    <a class={props.isChinese ? 'door tray chinese-dice' : 'door tray'} href={href(props.path)}>
      <span class="scatter">
        {facesOf(props.dice).map((face, index) => (
          <Die key={index} face={face} />
        ))}
      </span>
      <span>
        <strong>{props.title}</strong> {props.text}
      </span>
    </a>
  );
}

export function HomeScreen() {
  useEffect(() => {
    document.title = 'Rollwise';
  }, []);
  const unfinished = games.value?.filter(({ summary }) => !summary.over).slice(0, 3) ?? [];
  const tools: [path: string, icon: IconName, title: string, text: string][] = [
    ['advice', 'hint', common.advice, words.adviceText],
    ['games', 'chart', common.review, words.gamesText],
    ['best', 'best', common.best, words.bestText],
    ['rules', 'pen', common.houseRules, words.rulesText],
  ];
  return (
    <>
      <header class="hero">
        <h1>
          <span>{words.keepScore}</span>
          <span>{words.knowMove}</span>
        </h1>
        <p>{words.lead}</p>
      </header>
      {unfinished.length > 0 && (
        <Panel title={words.goOn}>
          <GameList games={unfinished} />
        </Panel>
      )}
      <div class="columns">
        <Door path="play" dice="23456" title={words.playTitle} text={words.playText} />
        <Door path="bobing" dice="441414" title={words.bobingTitle} text={words.bobingText} isChinese />
      </div>
      <div class="tools">
        {tools.map(([path, icon, title, text]) => (
          <a key={path} class="panel" href={href(path)}>
            <Icon name={icon} />
            <strong>{title}</strong> <span class="quiet">{text}</span>
          </a>
        ))}
      </div>
      <EvictionNote />
      {!isSingleFile && (
        <p class="small-print quiet">
          <a href="rollwise.html" download>
            {words.oneFile}
          </a>
          <a href="licences.txt">{words.licences}</a>
        </p>
      )}
    </>
  );
}
