/**
 * A language is data: a grammar, one query, a few words and an import rule. One extractor and one resolver serve all.
 *
 * The query marks where things are. Expressions and types are then read from the marked text, by a reader that knows
 * `a.b`, `a->b`, `a::b`, `a?.b`, `a(…)`, `a[…]`, `new A`, `A{…}`, `*A`, `A[]`, `[]A`, `A<B>`, `A[B]` and `A | null`.
 * So capture whole nodes, and spend no patterns on their forms. Mentions of types and values need no capture.
 *
 * | Capture              | Marks                                               | May come with                           |
 * | -------------------- | --------------------------------------------------- | --------------------------------------- |
 * | `@definition.<kind>` | A whole definition, with one or more `@name`        | `@owner`, `@type`, `@value`             |
 * | `@extension`         | A block that adds members to its `@owner`           |                                         |
 * | `@supertype`         | What the enclosing type or extension derives from   |                                         |
 * | `@scope`             | A closure or block that has locals of its own       |                                         |
 * | `@local`             | A parameter or variable: `a`, `a, b` or `{a, b: c}` | `@type`, `@value`, `@element`           |
 * | `@field`             | A member set inside a method, as in `self.a = b`    | `@type`, `@value`                       |
 * | `@return`            | A value that the enclosing function returns         |                                         |
 * | `@call`              | What is called: `a.b` in `a.b(c)`                   | `@receiver`, if no node holds both      |
 * | `@ignore`            | Text in which a `@call` is none, such as a type     |                                         |
 * | `@import`            | The module's name or path                           | `@import.name`, `.alias`, `.all`, `.default` |
 * | `@export`            | A name that the file gives to a `@value`            | `@export.default` stands for `default`  |
 * | `@namespace`         | The name of the file's package                      |                                         |
 * | `@comment`           | A comment. It documents a definition right below it |                                         |
 * | `@docstring`         | A string that documents the enclosing definition    |                                         |
 * | `@attribute`         | A decorator or annotation                           |                                         |
 * | `@string`            | Any string, character or pattern literal            |                                         |
 *
 * A function's `@type` is what it returns, and `@element` is the collection that a loop variable runs over. A function
 * in a type becomes a method, and a variable or constant in a function becomes a local. Where two patterns capture the
 * same name, the earlier one gives the kind, and either may give the rest. A call whose argument is an `@import` gives that
 * module. Other captures are ignored.
 */
import type { Import } from '../model/links';

export interface LanguageSpec {
  /** The URL of the grammar's WASM file. */
  grammar: string;
  query: string;
  /** Languages of one family can refer to each other's definitions. */
  family: string;
  /** Blanks or rewrites what the grammar cannot read. Every offset and line break must stay where it is. */
  prepare?(text: string): string;
  /** Whether neighbouring definitions of one name are clauses of one function. */
  clauses?: boolean;

  /** Words for the enclosing type or its instance. */
  self?: readonly string[];
  /** Words for its supertype. */
  super?: readonly string[];
  /** The word for the module around an inline one. */
  outerModule?: string;
  /** Whether a bare name can mean a member of the enclosing type. */
  implicitSelf?: boolean;
  /** Whether functions of one name differ by their number of parameters. */
  overloads?: boolean;
  /** Whether a type implements every interface whose methods it has. */
  implicitInterfaces?: boolean;
  /** Names of the method that runs when a type is called. They get the kind `constructor`. */
  constructors?: readonly string[];
  /** Generic types that stand for their first argument, such as `Promise` and `Box`. */
  wrappers?: readonly string[];
  /** Generic types whose elements are their last argument. */
  collections?: readonly string[];
  /** Members that give back what they are applied to, such as `unwrap`, `clone` and `iter`. */
  passthroughs?: readonly string[];
  /** Functions that give a value of the type in their first argument. */
  casts?: readonly string[];
  /** Functions whose result has the members or the elements of their first argument, such as `sorted`. */
  identities?: readonly string[];
  /** Predeclared types and functions. References to them are not kept. */
  builtins?: readonly string[];
  /** Whether a local hides outer names in all of its scope, and not only below its declaration. */
  hoists?: boolean;
  /** Whether the grammar sees only tokens in a macro's arguments, so that calls there must be found by their form. */
  opaqueMacros?: boolean;
  /** Whether a name can end in `?`, `!` or a prime. */
  punctuatedNames?: boolean;
  /** `header` is the text of the name's line, up to the name. Everything is public by default. */
  isPublic?(name: string, header: string, isMember: boolean): boolean;

  /** Whether a file is built only for rarer systems. Of namesakes, callers elsewhere get the one in another file. */
  isRareVariant?(path: string): boolean;

  /** Whose top-level names a file sees without an import. With `folder`, the `@namespace` must be the same too. */
  sees: 'file' | 'folder' | 'namespace' | 'everything';
  /** For syntax that captures cannot take apart: the imports in the text of one `@import`. */
  readImport?(text: string): Import[];
  /** Joins a module's name to a submodule's. With it, `a.b.f()` also finds `f` in the module `a.b`. */
  separator?: string;
  /** The base names of the files that the import rule reads. */
  manifests?: RegExp;
  /** Called once for a repository. */
  importRule(project: Project): LocateModule;
}

/** The paths of the files that make up a module. None when it lies outside the repository. */
export type LocateModule = (source: string, importer: string) => readonly string[];

/** What an import rule can ask. Lists of files hold only those of its own family. The top folder is ''. */
export interface Project {
  has(path: string): boolean;
  filesIn(folder: string): readonly string[];
  /** The files whose path is `suffix` or ends in `/suffix`. */
  endingWith(suffix: string): readonly string[];
  /** The files with this `@namespace`. */
  declaring(namespace: string): readonly string[];
  /** The text of each manifest, by path. */
  manifests: ReadonlyMap<string, string>;
}
