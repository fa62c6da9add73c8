import { useEffect } from 'preact/hooks';
import { words } from '../../app/language';
import { resumeHref } from '../../app/router';
import { isSingleFile } from '../../engine/binary';
import { hasServer } from '../../live/codes';
import { holdsSeat } from '../../live/links';
import { games } from '../../storage/games';
import { Die, facesOf } from '../../ui/dice';
import { Icon, type IconName } from '../../ui/icon';
import { Panel } from '../../ui/layout';
import { EvictionNote } from '../games/eviction-note';
import { GameList } from '../games/game-list';
import { JoinForm } from '../live/join-form';
import './home.css';

function Door(props: { path: string; dice: string; title: string; text: string; isChinese?: boolean }) {
  return (
    <a class={props.isChinese ? 'door tray chinese-dice' : 'door tray'} href={resumeHref(props.path)}>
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
  const running = games.value?.filter(({ summary }) => !summary.over) ?? [];
  const waiting = running.filter(({ id, summary }) => holdsSeat(id, summary.turn));
  const unfinished = [...new Set([...waiting, ...running])].slice(0, Math.max(3, waiting.length));
  const tools: [path: string, icon: IconName, title: string, text: string][] = [
    ['advice', 'hint', words.common.advice, words.home.adviceText],
    ['games', 'chart', words.common.review, words.home.gamesText],
    ['best', 'best', words.common.best, words.home.bestText],
    ['rules', 'pen', words.common.houseRules, words.home.rulesText],
  ];
  return (
    <>
      <header class="hero">
        <h1>
          <span>{words.home.keepScore}</span>
          <span>{words.home.knowMove}</span>
        </h1>
        <p>{words.home.lead}</p>
      </header>
      {unfinished.length > 0 && (
        <Panel title={words.home.goOn}>
          <GameList games={unfinished} />
        </Panel>
      )}
      <div class="columns">
        <Door path="play" dice="23456" title={words.home.playTitle} text={words.home.playText} />
        <Door
          path="bobing"
          dice="441414"
          title={words.home.bobingTitle}
          text={words.home.bobingText}
          isChinese
        />
      </div>
      {hasServer && <JoinForm />}
      <div class="tools">
        {tools.map(([path, icon, title, text]) => (
          <a key={path} class="panel" href={resumeHref(path)}>
            <Icon name={icon} />
            <strong>{title}</strong> <span class="quiet">{text}</span>
          </a>
        ))}
      </div>
      <EvictionNote />
      {!isSingleFile && (
        <p class="small-print quiet">
          <a href="rollwise.html" download="rollwise.html">
            {words.home.oneFile}
          </a>
          <a href="licences.txt">{words.home.licences}</a>
        </p>
      )}
    </>
  );
}
