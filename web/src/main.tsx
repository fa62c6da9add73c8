import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { language } from './app/language';
import { keepForOffline } from './app/offline';
import { Shell } from './app/shell';
import { theme } from './app/theme';
import { watchEviction } from './storage/eviction';
import { watchGames } from './storage/games';

effect(() => {
  document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
  document.documentElement.dataset.theme = theme.value;
});

watchGames();
watchEviction();
render(<Shell />, document.getElementById('app') ?? document.body);
void keepForOffline();
