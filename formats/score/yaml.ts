import { Composer, type CST, Lexer, Parser } from 'yaml';
import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { checkItems, checkSize } from './checks.ts';
import { say } from './messages.ts';

/** A line that starts a field: its indentation with any list item's dash, and its key. */
const FIELD = /^( *(?:- +)?)(\w+):(?: |$)/;

/**
 * Leaves out the fields whose keys are not wanted, going by indentation. Nearly all of a USTX is curves and settings,
 * which would take the parser seconds. Returns the lines that are left, and their numbers in the file.
 */
function prune(text: string, keys: ReadonlySet<string>): { lines: string[]; numbers: number[] } {
  const lines: string[] = [];
  const numbers: number[] = [];
  let skipped = -1;
  for (const [index, line] of text.split('\n').entries()) {
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    // The items of a list may be indented no further than its key.
    if (skipped >= 0 && (indent > skipped || (indent === skipped && /^-( |$)/.test(line.slice(indent))))) continue;
    const field = FIELD.exec(line);
    const unwanted = field && !keys.has(field[2]) ? field : undefined;
    skipped = unwanted ? unwanted[1].length : -1;
    if (unwanted && !unwanted[1].includes('-')) continue;
    lines.push(unwanted ? unwanted[0] : line);
    numbers.push(index + 1);
  }
  return { lines, numbers };
}

/** Stops at the first stray token, since the library would go on to make an error for each. */
function* tokensOf(source: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    if (++count > LIMITS.yamlTokens) throw new InputError(say('score.tooManyItems', { limit: LIMITS.yamlTokens }));
    if (parser.stack.length > LIMITS.nesting) throw new InputError(say('score.tooDeep'));
  }
  yield* parser.end();
}

/** The library has no option for this, and takes seconds to collect a million errors. Its handler is replaced. */
function stopAtFirstError(composer: Composer, errorAt: (offset: number) => InputError): void {
  let first: InputError | undefined;
  const onError = (at: number | number[] | { offset: number }, _code: string, _text: string, isWarning?: boolean) => {
    if (isWarning) return;
    first ??= errorAt(typeof at === 'number' ? at : Array.isArray(at) ? at[0] : at.offset);
    throw first;
  };
  Object.assign(composer, { onError });
}

/** Reads the wanted fields of a YAML text. Every scalar stays a string, so that a lyric such as `null` survives. */
export function parseYaml(text: string, keys: ReadonlySet<string>): unknown {
  checkItems(text, '\n');
  const { lines, numbers } = prune(text, keys);
  const source = lines.join('\n');
  checkSize(source.length, LIMITS.yamlBytes);
  const errorAt = (offset: number): InputError => {
    const line = numbers[source.slice(0, offset).split('\n').length - 1];
    return new InputError(say('score.syntaxAt', { language: 'YAML', line }));
  };
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, stringKeys: true, logLevel: 'silent' });
  stopAtFirstError(composer, errorAt);
  const [document] = composer.compose(tokensOf(source), true);
  if (document.errors.length > 0) throw errorAt(document.errors[0].pos[0]);
  try {
    return document.toJS({ maxAliasCount: 0 });
  } catch (error) {
    const isAlias = error instanceof ReferenceError;
    throw new InputError(isAlias ? say('score.references') : say('score.syntax', { language: 'YAML' }));
  }
}
