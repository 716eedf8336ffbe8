import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { Budget, checkDepth, checkVersion, MOTION_OBJECTS } from './budget.ts';
import { say } from './messages.ts';

/** No name is this long, but an embedded file may be. */
const LONGEST_STRING = 1000;

/** The index of the brace that closes the block which `start` is in. */
function endOfBlock(text: string, start: number): number {
  const marks = /"[^"]*"?|;[^\r\n]*|[{}]/g;
  marks.lastIndex = start;
  let depth = 1;
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    if (found[0] === '{') depth++;
    else if (found[0] === '}' && --depth === 0) return found.index;
  }
  throw new InputError(say('fbx.cutOff'));
}

/** Does for a text FBX what `pruneBinary` does for a binary one, and drops its comments. */
export function pruneText(text: string): string {
  const [, version] = /\bFBXVersion:\s*(\d+)/.exec(text) ?? [];
  const [, major = 7, minor = 0] = /^\s*;\s*FBX (\d)\.(\d)/.exec(text) ?? [];
  checkVersion(version ? Number(version) : Number(major) * 1000 + Number(minor) * 100);
  // A string, a comment, a brace, an array's star, a word with the colon that makes it a record's name, or a number.
  const tokens = /"[^"]*"?|;[^\r\n]*|[{}*]|([A-Za-z_]\w*)([ \t]*:)?|\d+\.?\d*|\./g;
  const budget = new Budget(text.length);
  const [pieces, open]: string[][] = [[], []];
  let [kept, name] = [0, ''];
  /** How many numbers the array has so far, or -1 outside one. */
  let numbers = -1;
  const replace = (start: number, end: number, by = ''): void => {
    pieces.push(text.slice(kept, start), by);
    kept = tokens.lastIndex = end;
  };
  for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
    const [token, word, colon] = found;
    const [first, end] = [token[0], tokens.lastIndex];
    if (numbers >= 0 && !word && !'";{}*'.includes(first)) {
      if (++numbers > LIMITS.fbxKeys + 1) budget.addNumbers(numbers, 8);
      continue;
    }
    budget.addItems(1);
    if (colon) name = word;
    else if (first === ';') replace(found.index, end);
    else if (first === '*') numbers = Math.max(numbers, 0);
    else if (first === '"' && (token.length > LONGEST_STRING || token.includes('\\'))) {
      // FBX has no escapes, and the parser would take the backslash at the end of a path for one.
      replace(found.index, end, `${token.slice(0, -1).slice(0, LONGEST_STRING).replaceAll('\\', '/')}"`);
    } else if (first === '{') {
      if (open.length === 1 && open[0] === 'Objects' && !MOTION_OBJECTS.has(name)) replace(end, endOfBlock(text, end));
      checkDepth(open.push(name));
    } else if (first === '}') {
      if (open.pop() === undefined) throw new InputError(say('fbx.badRecord', { offset: found.index }));
      // The array's stated length was counted too.
      budget.addNumbers(Math.max(numbers - 1, 0), 8);
      numbers = -1;
    }
  }
  if (open.length > 0 || numbers >= 0) throw new InputError(say('fbx.cutOff'));
  // Some tools pad the file with zeros.
  return pieces.join('') + text.slice(kept, text.lastIndexOf('}') + 1);
}
