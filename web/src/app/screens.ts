import type { FunctionComponent } from 'preact';
import { AdviceScreen } from '../screens/advice/advice-screen';
import { BestScreen } from '../screens/best/best-screen';
import { EventScreen } from '../screens/bobing/event-screen';
import { PlanScreen } from '../screens/bobing/plan-screen';
import { BobingSetupScreen } from '../screens/bobing/setup-screen';
import { SheetScreen } from '../screens/bobing/sheet-screen';
import { TableScreen } from '../screens/bobing/table-screen';
import { GamesScreen } from '../screens/games/games-screen';
import { HomeScreen } from '../screens/home/home-screen';
import { CaptainScreen } from '../screens/live/captain-screen';
import { LiveScreen } from '../screens/live/live-screen';
import { PartyScreen, TableCodesScreen } from '../screens/live/party-screen';
import { ProjectorScreen } from '../screens/live/projector-screen';
import { GameScreen } from '../screens/play/game-screen';
import { NewGameScreen } from '../screens/play/new-game-screen';
import { PracticeScreen } from '../screens/practice/practice-screen';
import { ReviewScreen } from '../screens/review/review-screen';
import { RulesScreen } from '../screens/rules/rules-screen';
import { games, runningGame } from '../storage/games';
import type { IconName } from '../ui/icon';
import { words } from './language';
import { href, resumeHref, route } from './router';

/** By the first part of the address. Each says which tab it belongs under. */
export const screens = new Map<string, { Screen: FunctionComponent; tab?: string }>([
  ['', { Screen: HomeScreen }],
  ['play', { Screen: NewGameScreen, tab: 'play' }],
  ['game', { Screen: GameScreen, tab: 'play' }],
  ['review', { Screen: ReviewScreen, tab: 'games' }],
  ['games', { Screen: GamesScreen, tab: 'games' }],
  ['advice', { Screen: AdviceScreen, tab: 'advice' }],
  ['practice', { Screen: PracticeScreen, tab: 'practice' }],
  ['best', { Screen: BestScreen }],
  ['bobing', { Screen: BobingSetupScreen, tab: 'bobing' }],
  ['table', { Screen: TableScreen, tab: 'bobing' }],
  ['plan', { Screen: PlanScreen, tab: 'bobing' }],
  ['sheet', { Screen: SheetScreen, tab: 'bobing' }],
  ['blank-card', { Screen: SheetScreen, tab: 'play' }],
  ['event', { Screen: EventScreen, tab: 'bobing' }],
  ['live', { Screen: LiveScreen, tab: 'play' }],
  ['party', { Screen: PartyScreen, tab: 'bobing' }],
  ['table-codes', { Screen: TableCodesScreen, tab: 'bobing' }],
  ['captain', { Screen: CaptainScreen, tab: 'bobing' }],
  ['projector', { Screen: ProjectorScreen, tab: 'bobing' }],
  ['rules', { Screen: RulesScreen, tab: 'rules' }],
]);

export const tabs = (): { path: string; icon: IconName; label: string }[] => [
  { path: 'play', icon: 'card', label: words.common.play },
  { path: 'bobing', icon: 'bowl', label: words.common.bobing },
  { path: 'advice', icon: 'hint', label: words.common.advice },
  { path: 'practice', icon: 'target', label: words.common.practice },
  { path: 'games', icon: 'chart', label: words.common.games },
  { path: 'rules', icon: 'pen', label: words.common.rules },
];

/** Play leads back to a game that is running, and from there to a new one. */
export function tabHref(path: string): string {
  const running = games.value?.find(({ id, summary }) => id === runningGame.value && !summary.over);
  // A link to an earlier day's puzzles must not become the way to today's.
  if (path === 'practice') return resumeHref(path, { day: undefined });
  return path === 'play' && running && route.value.id !== running.id
    ? href(`game/${running.id}`)
    : resumeHref(path);
}
