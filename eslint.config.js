import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

// Names, rule files and links are untrusted, so nothing may turn text into markup.
const markupSinks = /^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/;

export default defineConfig(
  globalIgnores([
    '*/dist',
    'web/test-results',
    'web/src/generated',
    'npm/src/protocol.ts',
    'npm/src/files.ts',
  ]),
  js.configs.recommended,
  {
    files: ['**/*.ts', '**/*.tsx', '**/*.mts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', `:matches(Identifier, JSXIdentifier)[name=${markupSinks}]`],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['web/src/**'], extends: [hooks.configs['recommended-latest']] },
  {
    files: ['npm/engine/host.js'],
    languageOptions: {
      globals: Object.fromEntries(
        ['mergeInto', 'LibraryManager', 'Module', 'UTF8ToString', 'HEAPU8', 'TextEncoder', 'TextDecoder'].map(
          (name) => [name, 'readonly'],
        ),
      ),
    },
  },
);
