import type { Page } from '@playwright/test';
import { button, expect, recordOf, tapDice } from './support/app';
import { test } from './support/live';
import { checkLook } from './support/looks';
import { native, nativeAnswer } from './support/native';
import { entry, fromMenu, listedGames, scorePoints, startGame, tray, turnsOf } from './support/play';
import { bowl, champion, startTable, throwIn } from './support/table';

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Live game' });

/** Reads the link from the dialog that a game opens with when it goes live, and closes that. */
async function invitation(page: Page) {
  await expect(dialog(page).getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Done').click();
  return link;
}

async function sit(page: Page, seat: string, name = '') {
  await page.getByLabel('Your name').fill(name);
  await button(page, `${seat}: Sit here`).click();
  await expect(page).toHaveURL(/#\/game\//);
}

test('three browsers play all of Yahtzee with the server’s dice, through a dropped connection and a restart', async ({
  phone,
  server,
}) => {
  const red = await phone('#/play', { reducedMotion: 'reduce' });
  await startGame(red.page, {
    people: ['Red', 'Blue', 'Green'],
    screenDice: true,
    start: 'Play on several phones',
  });
  await expect(dialog(red.page).getByRole('img')).toBeVisible();
  await checkLook(red.page, 'invitation');
  const link = await invitation(red.page);
  const blue = await phone(link, { reducedMotion: 'reduce' });
  await expect(button(blue.page, 'Blue: Sit here')).toBeVisible();
  await checkLook(blue.page, 'guest');
  await sit(blue.page, 'Blue', '<b>Navy</b>');
  const green = await phone('', { reducedMotion: 'reduce' });
  await green.page.getByLabel('Game code').fill(link.slice(-8).toLowerCase().replace(/..../, '$& - '));
  await button(green.page, 'Join a game').click();
  await sit(green.page, 'Green');
  const phones = [red, blue, green];
  await expect(red.page.getByRole('columnheader', { name: '<b>Navy</b>' })).toBeVisible();
  await expect(button(blue.page, 'Roll')).toHaveCount(0);
  await expect(button(red.page, 'Hint')).toHaveCount(0);

  for (let turn = 0; turn < 39; turn++) {
    const { page, cut } = phones[turn % 3] ?? red;
    await button(page, 'Roll').press('Enter');
    const offer = page.getByRole('button', { name: /^Score / }).first();
    await expect(offer).toBeVisible();
    await expect(button(page, /^Undo/)).toBeDisabled();
    const mend = turn === 4 ? await cut() : undefined;
    if (turn === 20) await server.kill();
    await offer.press('Enter');
    if (mend ?? turn === 20) {
      await expect(page.getByText('Your entry is sent when the server is back')).toBeVisible();
      await checkLook(page, 'out of touch');
      if (mend) await page.reload();
      await (mend ? mend() : server.start());
    }
  }

  const records = [];
  for (const { page } of phones) {
    await expect(
      page.getByText("all 39 throws match the server's secret, with 3 players' values"),
    ).toBeVisible();
    await expect(page.getByText('own value is not among them')).toHaveCount(0);
    records.push(await recordOf(page));
  }
  expect(new Set(records).size).toBe(1);
  expect(turnsOf(records[0] ?? '')).toHaveLength(39);
  expect(native(['review', 'game.txt'], { 'game.txt': records[0] ?? '' })).toContain('The dice were fair');

  // The game is in each player's Games once, and needs the server no more.
  await blue.page.goto(link);
  await expect(button(blue.page, 'Play again')).toBeVisible();
  await expect(blue.page.getByRole('link', { name: 'Review the game' })).toHaveAttribute('href', /seat=1/);
  await server.kill();
  await blue.page.goto('#/games');
  await expect(listedGames(blue.page)).toHaveCount(1);
  await listedGames(blue.page).click();
  await blue.page.getByRole('link', { name: 'Review the game' }).click();
  await expect(blue.page.getByText(/played like/).first()).toBeVisible();
});

test('a running game of real dice goes live, and each slip is mended in everybody’s sight', async ({
  phone,
}) => {
  const { page: host } = await phone('#/play');
  await startGame(host, { rules: 'crag', people: ['Red', 'Blue'], bots: ['Robot'] });
  await scorePoints(host, 'Ones', 2);
  await fromMenu(host, 'Play on several phones');
  const link = await invitation(host);
  const blue = await phone(link);
  await sit(blue.page, 'Blue');
  const { page: watcher } = await phone(link);
  await expect(entry(watcher, 'Red', 'Ones', 2)).toHaveCount(0);
  await expect(watcher.getByRole('row', { name: /Ones/ })).toContainText('2');
  await expect(tray(host)).not.toContainText('Enter');

  await blue.page.goto('#/');
  await expect(listedGames(blue.page)).toContainText('your turn');
  await listedGames(blue.page).click();
  // Dice that are half typed, and the host's open form, outlast what the others do meanwhile.
  await tapDice(blue.page, '22');
  await entry(host, 'Red', 'Ones', 2).click();
  await button(host, '3').click();
  const mend = await blue.cut();
  await expect(blue.page.getByText('Out of touch')).toBeVisible();
  await mend();
  await expect(blue.page.getByText('Out of touch')).toHaveCount(0);
  await tapDice(blue.page, '5');
  await button(blue.page, 'Score 4 in Twos').click();
  await expect(tray(watcher).getByRole('status')).toContainText('Red to play');
  await button(host, 'Save').click();
  await expect(blue.page.getByText(/Red changed: .*Ones/)).toBeVisible();
  await button(blue.page, /^Undo/).click();
  await expect(blue.page.getByText('that would change something of Red')).toBeVisible();

  for (const page of [host, blue.page]) {
    await expect(button(page, 'Hint')).toHaveCount(0);
    await button(page, 'Live game').click();
    await page.getByLabel('I am for hints').click();
  }
  await expect(host.getByText('Everybody agrees')).toBeVisible();

  await button(host, 'Blue: Move').click();
  await button(host, 'Move').click();
  const handover = await host
    .getByRole('dialog', { name: /^Move Blue/ })
    .getByLabel('Link', { exact: true })
    .inputValue();
  await watcher.goto(handover);
  await expect(entry(watcher, 'Blue', 'Twos', 4)).toBeVisible();
  await expect(host.getByRole('dialog', { name: /^Move Blue/ })).toHaveCount(0);
  expect(watcher.url()).not.toContain('key=');
  await expect(dialog(blue.page).getByRole('listitem').nth(1)).toContainText('on another phone');
  const { state } = nativeAnswer('open', { record: await recordOf(watcher) });
  expect(state.players.slice(0, 2)).toMatchObject([{ total: 3 }, { total: 4 }]);
});

test('moves made alone are kept beside the server’s game when its link is opened again', async ({
  phone,
}) => {
  const { page: host } = await phone('#/play');
  await startGame(host, { rules: 'crag', people: ['Red', 'Blue'], start: 'Play on several phones' });
  const link = await invitation(host);
  const { page, cut } = await phone(link);
  await sit(page, 'Blue');
  const mend = await cut();
  await button(page, 'Live game').click();
  await button(page, 'Go on with this phone alone').click();
  await button(page, 'Go on with this phone alone').last().click();
  await scorePoints(page, 'Ones', 3);
  await scorePoints(host, 'Ones', 1);
  await mend();
  await page.goto(link);
  await expect(listedGames(page)).toHaveText([/Red 1, Blue 0/, /Red 3, Blue 0/]);
  await button(page, /^Keep/).last().click();
  await button(page.getByRole('dialog'), /^Keep/).click();
  await scorePoints(page, 'Twos', 4);
  await expect(entry(page, 'Red', 'Ones', 3)).toBeVisible();
  await expect(entry(host, 'Red', 'Ones', 1)).toBeVisible();
});

test('a wrong code is named, and a game whose server is gone goes on with one phone', async ({
  phone,
  server,
}) => {
  const { page } = await phone('#/live/BCDF2345');
  await expect(page.getByRole('alert')).toContainText('no game with that code');
  await page.goto('#/play');
  await startGame(page, {
    rules: 'crag',
    people: ['Red', 'Blue'],
    screenDice: true,
    start: 'Play on several phones',
  });
  await invitation(page);
  await server.kill();
  await button(page, 'Live game').click();
  await button(page, 'Go on with this phone alone').click();
  await button(page, 'Go on with this phone alone').last().click();
  await button(page, 'Roll').click();
  await expect(page.getByRole('button', { name: /^Score / }).first()).toBeVisible();

  await page.goto('#/play');
  await button(page, 'Play on several phones').click();
  await expect(page.getByRole('alert')).toContainText('The server does not answer');
});

test('a wrong seat gets its name back, and all who play again meet in one game, in their own seats', async ({
  phone,
}) => {
  const { page: host } = await phone('#/play');
  await startGame(host, { rules: 'crag', people: ['Red', 'Blue', 'Green'], start: 'Play on several phones' });
  const { page: guest } = await phone(await invitation(host));
  await sit(guest, 'Green', 'Navy');
  await button(guest, 'Live game').click();
  await button(guest, 'Navy: Give up').click();
  await expect(button(guest, 'Green: Sit here')).toBeVisible();
  await sit(guest, 'Blue', 'Navy');
  await button(guest, 'Done').click();
  await button(guest, 'More').click();
  await expect(button(guest, 'Players')).toBeVisible();
  await expect(button(guest, 'End the game early')).toHaveCount(0);
  await guest.keyboard.press('Escape');

  await fromMenu(host, 'End the game early');
  const first = host.url();
  await button(guest, 'Play again').click();
  await expect(dialog(guest).getByRole('listitem')).toHaveText([
    /Red free/,
    /Navy on this phone/,
    /Green free/,
  ]);
  await button(guest, 'Done').click();
  await button(host, 'Play again').click();
  await scorePoints(host, 'Ones', 2);
  await expect(entry(guest, 'Red', 'Ones', 2)).toBeVisible();
  await host.goto('#/games');
  await expect(listedGames(host)).toHaveCount(2);

  // The first game's button passes over a rematch that is over.
  await fromMenu(guest, 'End the game early');
  await expect(button(guest, 'Play again')).toBeVisible();
  await host.goto(first);
  await button(host, 'Play again').click();
  await expect(dialog(host).getByRole('listitem')).toHaveText([
    /Red on this phone/,
    /Navy free/,
    /Green free/,
  ]);
  await button(guest, 'Play again').click();
  await expect(dialog(host).getByRole('listitem').nth(1)).toContainText('on another phone');
});

test('the other phones see an announcement', async ({ phone }) => {
  const { page: host } = await phone('#/play');
  await startGame(host, {
    rules: 'jamb',
    people: ['Red', 'Blue'],
    screenDice: true,
    start: 'Play on several phones',
  });
  const { page: guest } = await phone(await invitation(host));
  await sit(guest, 'Blue');
  await button(host, 'Roll').click();
  await host.locator('.offer').last().click();
  await button(host.getByRole('dialog'), /^Announce/).click();
  await expect(tray(guest)).toContainText('The turn must end in');
});

test('at a table, begun dice go when another phone enters the throw, and stay while an own one is sent', async ({
  phone,
  server,
}) => {
  const { page: host } = await phone('#/bobing');
  await startTable(host, 'Red, Blue, Green');
  await button(host, 'Play on several phones').click();
  await host.getByLabel('I keep score for everybody').click();
  const { page: guest } = await phone(await invitation(host));
  await button(guest, 'Blue: Sit here').click();
  await expect(guest).toHaveURL(/#\/table\//);
  await throwIn(host, '112235', 'Red');
  await expect(button(guest, 'Call time')).toHaveCount(0);

  await tapDice(host, '444');
  await throwIn(guest, '123456', 'Straight');
  await expect(host.getByText('the dice that you had begun are cleared')).toBeVisible();

  await tapDice(host, '55');
  await button(guest, /^Undo/).click();
  await expect(bowl(host).getByRole('img').first()).toHaveAccessibleName(/1 1 2 2 3 5/);
  await throwIn(guest, '123456', 'Straight');
  await expect(bowl(host)).toContainText('Straight');

  await server.kill();
  await host.keyboard.type('11223544441212');
  await server.start();
  await expect(champion(guest)).toContainText('Red');
  await expect(bowl(host).locator('.next-player')).toContainText('Blue');
  await button(host, /^Undo/).click();
  await expect(bowl(host).locator('.next-player')).toContainText('Red');
  await button(host, /^Redo/).click();
  await expect(bowl(host).locator('.next-player')).toContainText('Blue');
  await tapDice(host, '3456');
  await expect(bowl(guest).locator('.result')).toHaveText(/^BlueStraight/);
});
