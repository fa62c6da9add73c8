import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { Failure } from '../ui/awaited';
import { Die } from '../ui/dice';
import { Overlays } from '../ui/dialog';
import { Icon, IconButton } from '../ui/icon';
import { Page } from '../ui/layout';
import { chosenLanguage, language, languages, words } from './language';
import { clearNotice } from './notices';
import { forgetAddress, href, route, visit } from './router';
import { loadedScreens, loadScreen, screens, tabHref, tabs } from './screens';
import { switchTheme, theme } from './theme';
import { Warnings } from './warnings';

function LanguageSwitch() {
  return (
    <select
      class="language-switch"
      aria-label={words.shell.language}
      value={language.value}
      onChange={(event) => (chosenLanguage.value = event.currentTarget.value)}
    >
      {languages.map(({ code, name, locale }) => (
        <option key={code} value={code} lang={locale}>
          {name}
        </option>
      ))}
    </select>
  );
}

function TopBar({ tab }: { tab: string | undefined }) {
  return (
    <header class="top-bar">
      <a class="brand" href={href('')}>
        <Die face={5} /> Rollwise
      </a>
      <nav aria-label={words.shell.screens}>
        {tabs().map(({ path, icon, label }) => (
          <a key={path} href={tabHref(path)} aria-current={path === tab ? 'page' : undefined}>
            <Icon name={icon} />
            {label}
          </a>
        ))}
      </nav>
      <LanguageSwitch />
      <IconButton
        icon="moon"
        label={theme.value === 'dark' ? words.shell.toLight : words.shell.toDark}
        onClick={switchTheme}
      />
    </header>
  );
}

function Guarded({ name }: { name: string }) {
  const Screen = screens.has(name) ? loadedScreens.value[name] : null;
  useLayoutEffect(() => void loadScreen(name), [name]);
  const [error] = useErrorBoundary(forgetAddress) as [unknown, unknown];
  if (Screen === undefined) return null;
  if (Screen && error === undefined) return <Screen />;
  return (
    <Page title={words.shell.cannotOpen}>
      <Failure error={error ?? (screens.has(name) ? words.shell.notLoaded : words.shell.noSuchScreen)} />
      <a href={href('')}>{words.shell.home}</a>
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
        <Guarded key={visitNumber} name={route.value.screen} />
      </main>
      <Overlays />
    </>
  );
}
