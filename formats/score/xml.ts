import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { InputError } from '../base/message.ts';
import { checkItems, missing } from './checks.ts';
import { say } from './messages.ts';

export type { XmlElement };

/** Returns the root. Lines must end in LF, since the parser takes quadratic time over CRs. A DOCTYPE is never loaded. */
export function parseRoot(text: string): XmlElement {
  checkItems(text, '<');
  let root: XmlElement | null;
  try {
    root = parseXml(text).root;
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(say('score.tooDeep'));
    if (!(error instanceof XmlError)) throw error;
    if (text.includes('<!ENTITY')) throw new InputError(say('score.references'));
    throw new InputError(say('score.syntaxAt', { language: 'XML', line: error.line }));
  }
  if (!root) throw missing('XML');
  return root;
}

/** The child elements with one of the names, or all of them if none is given. */
export function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (names.length === 0 || names.includes(child.name)),
  );
}

export function childOf(parent: XmlElement | undefined, ...names: string[]): XmlElement | undefined {
  return parent?.children.find(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

/** The element's own text, without that of the elements in it. */
export function ownText(element: XmlElement): string {
  return element.children.map((child) => (child instanceof XmlText ? child.text : '')).join('');
}

/** The text of the first child with one of the names. */
export function textOf(parent: XmlElement | undefined, ...names: string[]): string | undefined {
  const child = childOf(parent, ...names);
  return child && ownText(child).trim();
}
