// Writes src/generated/phrases.ts, the app's phrases, from the catalogues.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder, webFolder } from './paths';
import { phrasesModule } from './phrases';

const folder = join(webFolder, 'src/generated');
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'phrases.ts'), phrasesModule(join(projectFolder, 'locales')));
