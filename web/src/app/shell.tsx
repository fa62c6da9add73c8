import type { FunctionComponent } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { Failure } from '../ui/awaited';
import { Die } from '../ui/dice';
import { Icon, IconButton } from '../ui/icon';
import { Page } from '../ui/layout';
import { chosenLanguage, defineWords, language } from './language';
import { clearNotice, Notices } from './notices';
import { href, route, visit } from './router';
import { screens, tabs } from './screens';
import { switchTheme, theme } from './theme';
import { Warnings } from './warnings';

const words = defineWords({
  screens: ['Screens', '页面'],
  toDark: ['Dark theme', '深色主题'],
  toLight: ['Light theme', '浅色主题'],
  cannotOpen: ['This page cannot be opened', '无法打开此页面'],
  noSuchScreen: ['Rollwise has no such page.', 'Rollwise 没有这个页面。'],
  home: ['Go to the first screen', '回到首页'],
});

function TopBar({ tab }: { tab: string | undefined }) {
  const other = language.value === 'zh' ? { tag: 'en', name: 'English' } : { tag: 'zh-Hans', name: '中文' };
  return (
    <header class="top-bar">
      <a class="brand" href={href('')}>
        <Die face={5} /> Rollwise
      </a>
      <nav aria-label={words.screens}>
        {tabs().map(({ path, icon, label }) => (
          <a key={path} href={href(path)} aria-current={path === tab ? 'page' : undefined}>
            <Icon name={icon} />
            {label}
          </a>
        ))}
      </nav>
      <button
        type="button"
        class="icon-button language-switch"
        lang={other.tag}
        onClick={() => (chosenLanguage.value = other.tag)}
      >
        {other.name}
      </button>
      <IconButton
        icon="moon"
        label={theme.value === 'dark' ? words.toLight : words.toDark}
        onClick={switchTheme}
      />
    </header>
  );
}

function Guarded({ Screen }: { Screen: FunctionComponent | undefined }) {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (Screen && error === undefined) return <Screen />;
  return (
    <Page title={words.cannotOpen}>
      <Failure error={error ?? words.noSuchScreen} />
      <a href={href('')}>{words.home}</a>
    </Page>
  );
}

export function Shell() {
  const main = useRef<HTMLElement>(null);
  const screen = screens.get(route.value.screen);
  const visitNumber = visit.value;

  // As after following a link on any site: from the top, for the eye and for a screen reader.
  useLayoutEffect(() => {
    if (visitNumber === 0) return;
    clearNotice();
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visitNumber]);

  return (
    <>
      <TopBar tab={screen?.tab} />
      <main ref={main} class="stack" tabIndex={-1}>
        <Warnings />
        <Guarded key={visitNumber} Screen={screen?.Screen} />
      </main>
      <Notices />
    </>
  );
}
