// Writes src/generated, the app's phrases, from the catalogues.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder, webFolder } from './paths';
import { phraseModules } from './phrases';

const folder = join(webFolder, 'src/generated');
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(phraseModules(join(projectFolder, 'locales'))))
  writeFileSync(join(folder, name), text);
