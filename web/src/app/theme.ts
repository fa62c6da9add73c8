import { computed, signal } from '@preact/signals';
import { remembered } from '../storage/preferences';

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = signal(darkQuery.matches ? 'dark' : 'light');
darkQuery.addEventListener('change', ({ matches }) => (systemTheme.value = matches ? 'dark' : 'light'));

const chosenTheme = remembered('theme');

export const theme = computed(() => chosenTheme.value || systemTheme.value);

/** Switching back to the system's theme also goes back to following it. */
export function switchTheme() {
  const other = theme.value === 'dark' ? 'light' : 'dark';
  chosenTheme.value = other === systemTheme.value ? '' : other;
}
