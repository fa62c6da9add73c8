// Writes src/generated/: the protocol's types from its schema, and the app's phrases from the catalogues.
import { compileFromFile } from 'json-schema-to-typescript';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder, webFolder } from './paths';
import { phrasesModule } from './phrases';

const folder = join(webFolder, 'src/generated');
mkdirSync(folder, { recursive: true });

const protocol = await compileFromFile(join(projectFolder, 'protocol/schema.yaml'), {
  additionalProperties: false,
  unreachableDefinitions: true,
  bannerComment: '// Generated from protocol/schema.yaml.',
});
writeFileSync(join(folder, 'protocol.ts'), protocol);
writeFileSync(join(folder, 'phrases.ts'), phrasesModule(join(projectFolder, 'locales')));
