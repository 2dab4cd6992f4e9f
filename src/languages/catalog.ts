export type LanguageKind = 'code' | 'prose' | 'data';

/** Each list is lower-case words with spaces between them. */
export interface CatalogEntry {
  label: string;
  extensions: string;
  /** Whole file names. They also match with a suffix that is no known extension, as `Dockerfile.dev` does. */
  files?: string;
  /** What `lang:` accepts besides the id, the label and the extensions. Several languages may share a word. */
  aliases?: string;
}

const CODE: Record<string, CatalogEntry> = {
  assembly: { label: 'Assembly', extensions: 's asm nasm' },
  astro: { label: 'Astro', extensions: 'astro' },
  awk: { label: 'Awk', extensions: 'awk' },
  bash: {
    label: 'Shell',
    extensions: 'sh bash bats zsh ksh',
    files: '.bashrc .bash_profile .bash_aliases .profile .zshrc .zprofile .envrc pkgbuild gradlew mvnw',
  },
  batch: { label: 'Batch', extensions: 'bat cmd' },
  c: { label: 'C', extensions: 'c' },
  clojure: { label: 'Clojure', extensions: 'clj cljs cljc edn' },
  cmake: { label: 'CMake', extensions: 'cmake', files: 'cmakelists.txt' },
  cpp: { label: 'C++', extensions: 'cpp cc cxx c++ cppm ixx hpp hh hxx h++ inl ipp tpp cu cuh ino', aliases: 'cuda' },
  crystal: { label: 'Crystal', extensions: 'cr' },
  csharp: { label: 'C#', extensions: 'cs csx', aliases: 'c-sharp' },
  css: { label: 'CSS', extensions: 'css pcss' },
  dart: { label: 'Dart', extensions: 'dart' },
  dockerfile: { label: 'Dockerfile', extensions: 'dockerfile', files: 'dockerfile containerfile', aliases: 'docker' },
  elixir: { label: 'Elixir', extensions: 'ex exs' },
  elm: { label: 'Elm', extensions: 'elm' },
  erlang: { label: 'Erlang', extensions: 'erl hrl' },
  fish: { label: 'Fish', extensions: 'fish' },
  fortran: { label: 'Fortran', extensions: 'f f77 f90 f95 f03 f08' },
  fsharp: { label: 'F#', extensions: 'fs fsi fsx' },
  gleam: { label: 'Gleam', extensions: 'gleam' },
  go: { label: 'Go', extensions: 'go', aliases: 'golang' },
  graphql: { label: 'GraphQL', extensions: 'graphql gql' },
  groovy: { label: 'Groovy', extensions: 'groovy gradle', files: 'jenkinsfile' },
  haskell: { label: 'Haskell', extensions: 'hs' },
  hcl: { label: 'HCL', extensions: 'hcl tf tfvars', aliases: 'terraform' },
  // A name cannot tell C from C++ here. Both filters match it, and the C++ grammar reads both.
  header: { label: 'C/C++ header', extensions: 'h', aliases: 'c c++ cpp' },
  html: { label: 'HTML', extensions: 'html htm xhtml' },
  java: { label: 'Java', extensions: 'java' },
  javascript: { label: 'JavaScript', extensions: 'js jsx mjs cjs', aliases: 'node' },
  julia: { label: 'Julia', extensions: 'jl' },
  kotlin: { label: 'Kotlin', extensions: 'kt kts' },
  less: { label: 'Less', extensions: 'less' },
  lisp: { label: 'Lisp', extensions: 'lisp el', aliases: 'elisp' },
  lua: { label: 'Lua', extensions: 'lua rockspec', files: '.luacheckrc' },
  m4: { label: 'M4', extensions: 'm4 ac' },
  makefile: { label: 'Makefile', extensions: 'mk mak am', files: 'makefile gnumakefile justfile', aliases: 'make' },
  nim: { label: 'Nim', extensions: 'nim nims' },
  nix: { label: 'Nix', extensions: 'nix' },
  objc: { label: 'Objective-C', extensions: 'm mm' },
  ocaml: { label: 'OCaml', extensions: 'ml mli' },
  pascal: { label: 'Pascal', extensions: 'pas' },
  perl: { label: 'Perl', extensions: 'pl pm' },
  php: { label: 'PHP', extensions: 'php phtml' },
  powershell: { label: 'PowerShell', extensions: 'ps1 psm1 psd1' },
  protobuf: { label: 'Protocol Buffers', extensions: 'proto' },
  python: { label: 'Python', extensions: 'py pyi pyw', files: 'sconstruct sconscript', aliases: 'python3' },
  cython: { label: 'Cython', extensions: 'pyx pxd' },
  r: { label: 'R', extensions: 'r' },
  ruby: {
    label: 'Ruby',
    extensions: 'rb rake gemspec ru podspec',
    files: 'gemfile rakefile podfile vagrantfile guardfile brewfile fastfile',
  },
  rust: { label: 'Rust', extensions: 'rs' },
  scala: { label: 'Scala', extensions: 'scala sc sbt' },
  scheme: { label: 'Scheme', extensions: 'scm ss rkt', aliases: 'racket' },
  scss: { label: 'Sass', extensions: 'scss sass' },
  shader: { label: 'Shader', extensions: 'wgsl glsl hlsl vert frag metal' },
  solidity: { label: 'Solidity', extensions: 'sol' },
  sql: { label: 'SQL', extensions: 'sql' },
  starlark: { label: 'Starlark', extensions: 'bzl bazel star' },
  svelte: { label: 'Svelte', extensions: 'svelte' },
  swift: { label: 'Swift', extensions: 'swift' },
  tcl: { label: 'Tcl', extensions: 'tcl' },
  template: { label: 'Template', extensions: 'tmpl tpl erb ejs eex heex hbs mustache jinja j2 njk twig liquid cshtml' },
  tsx: { label: 'TSX', extensions: 'tsx', aliases: 'typescript ts' },
  typescript: { label: 'TypeScript', extensions: 'ts mts cts' },
  vb: { label: 'Visual Basic', extensions: 'vb vbs' },
  verilog: { label: 'Verilog', extensions: 'v sv svh', aliases: 'systemverilog' },
  vhdl: { label: 'VHDL', extensions: 'vhd vhdl' },
  vim: { label: 'Vim script', extensions: 'vim', files: '.vimrc' },
  vue: { label: 'Vue', extensions: 'vue' },
  zig: { label: 'Zig', extensions: 'zig' },
};

const PROSE: Record<string, CatalogEntry> = {
  asciidoc: { label: 'AsciiDoc', extensions: 'adoc asciidoc' },
  markdown: { label: 'Markdown', extensions: 'md markdown mdx mkd qmd rmd' },
  org: { label: 'Org', extensions: 'org' },
  rdoc: { label: 'RDoc', extensions: 'rdoc' },
  rst: { label: 'reStructuredText', extensions: 'rst' },
  tex: { label: 'TeX', extensions: 'tex bib', aliases: 'latex' },
  text: { label: 'Text', extensions: 'txt text', aliases: 'plain plaintext' },
};

const DATA: Record<string, CatalogEntry> = {
  csv: { label: 'CSV', extensions: 'csv tsv' },
  diff: { label: 'Diff', extensions: 'diff patch' },
  gettext: { label: 'Gettext', extensions: 'po pot' },
  ignore: { label: 'Ignore list', extensions: 'gitignore dockerignore npmignore prettierignore eslintignore' },
  ini: { label: 'INI', extensions: 'ini cfg conf properties env editorconfig npmrc gitmodules', files: '.env' },
  json: {
    label: 'JSON',
    extensions: 'json jsonc json5 jsonl ndjson geojson webmanifest map',
    files: '.babelrc .eslintrc .prettierrc',
  },
  lockfile: { label: 'Lock file', extensions: 'lock sum' },
  notebook: { label: 'Jupyter Notebook', extensions: 'ipynb', aliases: 'jupyter' },
  svg: { label: 'SVG', extensions: 'svg' },
  toml: { label: 'TOML', extensions: 'toml', files: 'pipfile' },
  xml: { label: 'XML', extensions: 'xml xsd xsl xslt xaml plist resx csproj fsproj vcxproj props targets' },
  yaml: { label: 'YAML', extensions: 'yaml yml', files: '.clang-format .clang-tidy' },
};

export const CATALOG: Record<LanguageKind, Record<string, CatalogEntry>> = { code: CODE, prose: PROSE, data: DATA };
