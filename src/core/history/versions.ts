/**
 * The definitions in each version of a file. Parsing every version whole would be most of the work of reading a
 * history, so what a version shares with the one before it is cut out before the parse.
 */
import type { Definition, Outline } from '../model/facts';
import { countBelow } from '../model/sorted';
import { lineStartsOf } from '../text/lines';

export type Parse = (text: string) => Promise<Pick<Outline, 'definitions' | 'partial'>>;

/** A definition, with those inside it. */
export interface Unit extends Pick<Definition, 'name' | 'owner' | 'startLine' | 'endLine'> {
  /** Its lines, without the blank ones and those of `inner`. */
  ownText: string;
  inner: Unit[];
}

interface Lines {
  text: string;
  starts: number[];
}

export interface Version extends Lines {
  units: Unit[];
  isPartial: boolean;
}

/** A unit of the known version that the new one holds unchanged. */
interface Shared {
  unit: Unit;
  /** The names of the definitions around it. */
  within: string[];
}

const BLANK_LINES = /^\s*\n/gm;

function between({ text, starts }: Lines, startLine: number, endLine: number): string {
  return endLine < startLine ? '' : text.slice(starts[startLine - 1], starts[endLine]);
}

function ownTextOf(lines: Lines, { startLine, endLine, inner }: Unit): string {
  let text = '';
  let line = startLine;
  for (const unit of inner) {
    text += between(lines, line, unit.startLine - 1);
    line = Math.max(line, unit.endLine + 1);
  }
  return (text + between(lines, line, endLine)).replace(BLANK_LINES, '').trimEnd();
}

/** A field's lines count for its type. */
function treeOf(definitions: readonly Definition[]): Unit[] {
  const top: Unit[] = [];
  const insides: Unit[][] = [];
  for (const { name, owner, kind, startLine, endLine, parent } of definitions) {
    const siblings = insides[parent] ?? top;
    const unit = { name, owner, startLine, endLine, ownText: '', inner: [] };
    if (kind !== 'field') siblings.push(unit);
    insides.push(kind === 'field' ? siblings : unit.inner);
  }
  return top;
}

function flatten(units: readonly Unit[]): Unit[] {
  return units.flatMap((unit) => [unit, ...flatten(unit.inner)]);
}

function shifted(unit: Unit, lines: number): Unit {
  const inner = unit.inner.map((each) => shifted(each, lines));
  return { ...unit, startLine: unit.startLine + lines, endLine: unit.endLine + lines, inner };
}

/** The nearest line beyond `line` that is not blank, or else the first or the last. */
function neighbourOf(lines: Lines, line: number, step: 1 | -1): number {
  let found = line;
  while (found + step >= 1 && found + step < lines.starts.length) {
    found += step;
    if (between(lines, found, found).trim()) break;
  }
  return found;
}

/**
 * The line on either side must match too, since a decorator or an indented line there would belong to the definition.
 * The result is in source order.
 */
function sharedUnits(known: Version, lines: Lines): Shared[] {
  const shared: Shared[] = [];
  let searchFrom = 0;
  let takenTo = 0;

  function placeOf(unit: Unit): number | undefined {
    const first = neighbourOf(known, unit.startLine, -1);
    const last = neighbourOf(known, unit.endLine, 1);
    const passage = between(known, first, last);
    const offset = lines.text.indexOf(passage, searchFrom);
    const line = countBelow(lines.starts, offset) + 1;
    if (lines.starts[line - 1] !== offset) return undefined;
    if (first === unit.startLine && offset > 0) return undefined;
    if (!between(known, unit.endLine + 1, last).trim() && offset + passage.length < lines.text.length) return undefined;
    searchFrom = offset;
    return line + unit.startLine - first;
  }

  function visit(units: readonly Unit[], outer: Unit | undefined, within: string[]): void {
    units.forEach((unit, position) => {
      const above = position > 0 ? units[position - 1].endLine : (outer?.startLine ?? 0);
      const below = units[position + 1]?.startLine ?? Infinity;
      const startLine = above < unit.startLine && unit.endLine < below ? placeOf(unit) : undefined;
      if (startLine === undefined || startLine <= takenTo) return visit(unit.inner, unit, [...within, unit.name]);
      shared.push({ unit: shifted(unit, startLine - unit.startLine), within });
      takenTo = startLine + unit.endLine - unit.startLine;
    });
  }

  visit(known.units, undefined, []);
  return shared;
}

/** False if what should hold the unit is not there, as when its class had another name. */
function graft(top: Unit[], { unit, within }: Shared): boolean {
  let siblings = top;
  for (const name of within) {
    const outer = siblings.find((each) => each.name === name && isReaching(each, siblings, unit));
    if (!outer) return false;
    outer.endLine = Math.max(outer.endLine, unit.endLine);
    siblings = outer.inner;
  }
  const position = siblings.findLastIndex((each) => each.startLine < unit.startLine) + 1;
  if (siblings[position - 1]?.endLine >= unit.startLine) return false;
  siblings.splice(position, 0, unit);
  return true;
}

/** A block that ends by indentation seems to end early when its last members are cut out. */
function isReaching(outer: Unit, siblings: readonly Unit[], unit: Unit): boolean {
  return siblings.findLast((each) => each.startLine < unit.startLine) === outer;
}

async function parseWithout(lines: Lines, shared: readonly Shared[], parse: Parse) {
  let rest = '';
  let line = 1;
  for (const { unit } of shared) {
    rest += between(lines, line, unit.startLine - 1) + '\n'.repeat(unit.endLine + 1 - unit.startLine);
    line = unit.endLine + 1;
  }
  const { definitions, partial } = await parse(rest + between(lines, line, lines.starts.length - 1));
  const units = treeOf(definitions);
  const parsed = flatten(units);
  if (!shared.every((each) => graft(units, each))) return undefined;
  for (const unit of parsed) unit.ownText = ownTextOf(lines, unit);
  return { ...lines, units, isPartial: partial };
}

/** `known` is any other version of the file. The nearer it is, the less is parsed. */
export async function versionOf(text: string, parse: Parse, known?: Version): Promise<Version> {
  const lines = { text, starts: lineStartsOf(text) };
  const shared = known ? sharedUnits(known, lines) : [];
  const quick = await parseWithout(lines, shared, parse);
  // The cuts themselves can break the syntax.
  const isSound = quick && (shared.length === 0 || !quick.isPartial || known!.isPartial);
  return isSound ? quick : (await parseWithout(lines, [], parse))!;
}
