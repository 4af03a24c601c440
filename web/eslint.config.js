import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'src/generated', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ['build/service-worker.js'], languageOptions: { globals: globals.serviceworker } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // A promise that nobody waits for hides a failed save, or a failed assertion.
    files: ['**/*.ts', '**/*.svelte'],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
  {
    // The board takes a row, marks and options, so that any screen can show one.
    files: ['src/board/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '^(\\.\\./)+(?!\\.\\./|(generated|engine/words|input/(keys|focus)|parts/(labels|Prose\\.svelte|deferred\\.svelte)|drawings|layout|marks|motion|selection|suits)(\\.ts)?$)',
              message: 'The board imports no screen or preference. Pass it an option.',
            },
          ],
        },
      ],
    },
  },
);
