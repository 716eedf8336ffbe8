import { type Command, Option } from 'commander';
import type { Edit, EditResult } from '../../engine/tools/edit/define-edit.ts';
import { type OfferedParam, offeredParams } from '../../engine/tools/edit/params.ts';
import { checkValue } from '../../formats/base/check-value.ts';
import { LIMITS } from '../../formats/base/limits.ts';
import { parseInteger, parseNumber } from './arguments.ts';
import { oneLine } from './print.ts';

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** A flag's help: the parameter's own text, then its bounds and its default. */
function helpOf(param: OfferedParam): string {
  const isBounded =
    param.type === 'number' && param.min !== undefined && param.max !== undefined && param.max < LIMITS.frame;
  const bounds = isBounded ? [`${param.min} to ${param.max}`] : [];
  const usual = param.usual === undefined || param.type === 'switch' ? [] : [`default: ${param.usual}`];
  const known = [...bounds, ...usual].join('; ');
  return known ? `${param.help} (${known})` : (param.help ?? '');
}

function optionOf(param: OfferedParam, isGiven: boolean): Option {
  const flags = param.type === 'switch' ? flagOf(param.name) : `${flagOf(param.name)} <${param.value ?? param.name}>`;
  const option = new Option(flags, helpOf(param)).makeOptionMandatory(param.required && !isGiven);
  if (param.type === 'switch' || param.type === 'text') return option;
  if (param.type === 'choice') return option.choices(param.values);
  if (param.type === 'numbers') return option.argParser((text) => text.split(',').map(parseNumber));
  if (param.type === 'numberOrWord')
    return option.argParser((text) => (/^[a-z]+$/.test(text) ? text : parseNumber(text)));
  return option.argParser(param.type === 'number' && param.decimals ? parseNumber : parseInteger);
}

/** An edit or an exporter. */
type HasParams = Pick<Edit, 'params'>;

export const flagged = (edit: HasParams): OfferedParam[] =>
  offeredParams(edit.params).filter(({ help }) => help !== undefined);

/** Adds a flag for each of the edit's parameters that has help. Those in `given` are optional. */
export function addEditFlags(command: Command, edit: HasParams, given: object = {}): Command {
  // Two exporters may have a parameter of the same name.
  const isNew = ({ name }: OfferedParam): boolean => !command.options.some(({ long }) => long === flagOf(name));
  for (const param of flagged(edit).filter(isNew)) command.addOption(optionOf(param, param.name in given));
  return command;
}

/** The edit's parameters: the flags' values, merged over `given`. An invalid value is a usage error. */
export function paramsFromFlags(command: Command, edit: HasParams, given: object = {}): unknown {
  const flags = flagged(edit).map(({ name }) => [name, command.getOptionValue(name)]);
  const params = { ...given, ...Object.fromEntries(flags.filter(([, value]) => value !== undefined)) };
  checkValue(edit.params, params, ([name], cause) => command.error(`error: ${flagOf(name)}: ${cause.text}`));
  return params;
}

export function printNotes({ notes = [] }: Partial<EditResult>): void {
  for (const { text } of notes) process.stderr.write(`${oneLine(text)}\n`);
}
