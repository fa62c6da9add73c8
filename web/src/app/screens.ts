import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { engineModule } from '../engine/binary';
import { HomeScreen } from '../screens/home/home-screen';
import { games, runningGame } from '../storage/games';
import type { IconName } from '../ui/icon';
import { words } from './language';
import { href, resumeHref, route } from './router';

/** By the first part of the address. Each says which tab it belongs under. */
export const screens = new Map<string, { load: () => Promise<FunctionComponent>; tab?: string }>([
  ['', { load: () => Promise.resolve(HomeScreen) }],
  [
    'play',
    { load: async () => (await import('../screens/play/new-game-screen')).NewGameScreen, tab: 'play' },
  ],
  ['game', { load: async () => (await import('../screens/play/game-screen')).GameScreen, tab: 'play' }],
  [
    'review',
    { load: async () => (await import('../screens/review/review-screen')).ReviewScreen, tab: 'games' },
  ],
  ['games', { load: async () => (await import('../screens/games/games-screen')).GamesScreen, tab: 'games' }],
  [
    'advice',
    { load: async () => (await import('../screens/advice/advice-screen')).AdviceScreen, tab: 'advice' },
  ],
  [
    'practice',
    {
      load: async () => (await import('../screens/practice/practice-screen')).PracticeScreen,
      tab: 'practice',
    },
  ],
  ['best', { load: async () => (await import('../screens/best/best-screen')).BestScreen }],
  [
    'bobing',
    { load: async () => (await import('../screens/bobing/setup-screen')).BobingSetupScreen, tab: 'bobing' },
  ],
  [
    'table',
    { load: async () => (await import('../screens/bobing/table-screen')).TableScreen, tab: 'bobing' },
  ],
  ['plan', { load: async () => (await import('../screens/bobing/plan-screen')).PlanScreen, tab: 'bobing' }],
  [
    'sheet',
    { load: async () => (await import('../screens/bobing/sheet-screen')).SheetScreen, tab: 'bobing' },
  ],
  [
    'blank-card',
    { load: async () => (await import('../screens/bobing/sheet-screen')).SheetScreen, tab: 'play' },
  ],
  [
    'event',
    { load: async () => (await import('../screens/bobing/event-screen')).EventScreen, tab: 'bobing' },
  ],
  ['live', { load: async () => (await import('../screens/live/live-screen')).LiveScreen, tab: 'play' }],
  ['party', { load: async () => (await import('../screens/live/party-screen')).PartyScreen, tab: 'bobing' }],
  [
    'table-codes',
    { load: async () => (await import('../screens/live/party-screen')).TableCodesScreen, tab: 'bobing' },
  ],
  [
    'captain',
    { load: async () => (await import('../screens/live/captain-screen')).CaptainScreen, tab: 'bobing' },
  ],
  [
    'projector',
    { load: async () => (await import('../screens/live/projector-screen')).ProjectorScreen, tab: 'bobing' },
  ],
  ['rules', { load: async () => (await import('../screens/rules/rules-screen')).RulesScreen, tab: 'rules' }],
]);

/** Each screen that has been fetched, or null where that failed. */
export const loadedScreens = signal<Record<string, FunctionComponent | null | undefined>>({ '': HomeScreen });

export async function loadScreen(name: string) {
  if (loadedScreens.peek()[name]) return;
  const Screen = await screens
    .get(name)
    ?.load()
    .catch(() => null);
  loadedScreens.value = { ...loadedScreens.peek(), [name]: Screen };
}

/**
 * The screen that is opened comes first, and the others once the engine has arrived. So a page soon holds all that
 * it needs, and neither a lost network nor an update of the app can take a screen away from it.
 */
export async function loadAllScreens() {
  await Promise.allSettled([loadScreen(route.peek().screen), engineModule]);
  await Promise.all([...screens.keys()].map(loadScreen));
}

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
