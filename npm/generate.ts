// Writes src/protocol.ts, the protocol's types, from its schema, and src/weights.ts, the list of shipped weights.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compileFromFile } from 'json-schema-to-typescript';

const types = await compileFromFile('../protocol/schema.yaml', {
  additionalProperties: false,
  unreachableDefinitions: true,
  bannerComment: '// Generated from protocol/schema.yaml.',
});
writeFileSync('src/protocol.ts', types);

// The engine asks for a file by the bytes that it begins with. Bundlers know this form of address, and copy the file.
const headingBytes = 16;
const entries = readdirSync('../weights').map((name) => {
  const id = readFileSync(`../weights/${name}`).subarray(0, headingBytes).join();
  return `  '${id}': new URL('./weights/${name}', import.meta.url).href,\n`;
});
writeFileSync(
  'src/weights.ts',
  `// Generated from weights/.\nexport const weightUrls = (): Record<string, string> => ({\n${entries.join('')}});\n`,
);
