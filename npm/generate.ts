// Writes src/protocol.ts, the protocol's types, from its schema.
import { writeFileSync } from 'node:fs';
import { compileFromFile } from 'json-schema-to-typescript';

const types = await compileFromFile('../protocol/schema.yaml', {
  additionalProperties: false,
  unreachableDefinitions: true,
  bannerComment: '// Generated from protocol/schema.yaml.',
});
writeFileSync('src/protocol.ts', types);
