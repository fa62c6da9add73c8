import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { followLanguage, words } from './app/language';
import { showError } from './app/notices';
import { keepForOffline } from './app/offline';
import { loadAllScreens } from './app/screens';
import { Shell } from './app/shell';
import { watchTaps } from './app/tap-shield';
import { theme } from './app/theme';
import { watchLiveGames } from './live/sync';
import { watchEviction } from './storage/eviction';
import { watchGames } from './storage/games';
import { watchPractice } from './storage/practice';
import { watchSheets } from './storage/sheets';

effect(() => {
  document.documentElement.lang = words.language.locale;
  document.documentElement.dataset.theme = theme.value;
});

watchTaps();
watchGames();
watchLiveGames();
watchSheets();
watchPractice();
watchEviction();
void followLanguage(() => showError(words.shell.notLoaded)).then(async () => {
  render(<Shell />, document.getElementById('app') ?? document.body);
  await loadAllScreens();
  await keepForOffline();
});
