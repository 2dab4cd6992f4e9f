import { expect, test } from 'vitest';
import { createParser } from '../../../src/adapters/parser';

const parser = createParser();

test.each([
  ['c', 'a calling convention', 'DWORD WINAPI run(void) { return 0; }', ['run']],
  ['c', 'a wrapped return type', '\nAPI(int) run(void) { return 0; }', ['run']],
  ['c', 'a wrapped declaration', '\nEXPORT(void run(int mode));', ['run']],
  ['c', 'a loop macro', 'void run(void) {\n  list_for_each(item, list) { use(item); }\n}', ['run']],
  ['c', 'a type as an argument', 'void run(void) { va_arg(list, struct item *); }', ['run']],
  ['c', 'a dead branch', '#if 0\nint old(void) {\n#endif\nint run(void) { return 0; }', ['run']],
  ['c', 'whole branches', '#ifdef A\nint one(void) {}\n#else\nint other(void) {}\n#endif', ['one', 'other']],
  ['c', 'a comment in a macro', '#define RUN(a) \\\n  /* first */ \\\n  a++\nint after;', ['RUN', 'after']],
  ['header', 'a body of one macro', 'struct a {\n  FIELDS\n};\nint run(void);', ['a', 'run']],
  ['cpp', 'a namespace macro', 'LIB_BEGIN_NAMESPACE\nclass LIB_API Box {};\nLIB_END_NAMESPACE\n', ['Box']],
  ['csharp', 'a conditional base', 'class A\n#if NEW\n : B\n#else\n : C\n#endif\n{ void Run() {} }', ['A', 'Run']],
  ['rust', 'items in a macro', 'cfg_rt! { pub fn spawn() {} }', ['spawn']],
  ['typescript', 'an imported generic', "type A = import('b').B<C>;\nexport type * from 'd';", ['A']],
])('%s reads past %s', async (language, _form, text, names) => {
  const { partial, definitions } = await parser.extract(language, text);
  expect(definitions.map(({ name }) => name)).toEqual(names);
  expect(partial).toBe(false);
});
