import js from '@eslint/js'
import hooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**']

export default defineConfig(
  globalIgnores(['.next', 'dist', '.venv', 'bench/.work', 'hexapla-data', 'next-env.d.ts']),
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-undef': 'off',
      // Indexed reads are checked by the compiler, so loops over typed arrays need the assertion.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{app,components,lib,bench}/**/*.{ts,tsx}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{app,components}/**/*.{ts,tsx}'],
    extends: [hooks.configs.flat.recommended],
    // This rule concerns the React Compiler, which the app does not use.
    rules: { 'react-hooks/incompatible-library': 'off' },
  },
)
