import type { RoleSide } from './roles.ts';

export interface JointName {
  readonly side: RoleSide | undefined;
  /** Lower case, with spaces between words and around numbers, and without namespace or side. */
  readonly words: string;
}

/** Matches names such as `lfemur` and `rhand`, with no separator between the side and the word. */
const RUN_TOGETHER = /^([lr])(hip|femur|tibia|foot|toe|clavicle|humerus|radius|wrist|hand|thumb|ankle|knee|elbow|eye)/;

export function parseJointName(name: string): JointName {
  const words = name
    .slice(-100)
    .normalize('NFKC')
    .replace(/^.*[:|]/, '')
    .replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])|\d+|[左右]/g, (found, lower, upper) =>
      lower || upper ? `${found} ` : ` ${found} `,
    )
    .toLowerCase()
    .split(/[\s._-]+/)
    .flatMap((word) =>
      word
        .replace(/^(mixamorig)?(left|right)/, '$2 ')
        .replace(RUN_TOGETHER, '$1 $2')
        .split(' '),
    )
    .filter((word) => word !== '');
  const sideOf = (word: string): RoleSide | undefined =>
    /^(l|left|lft|左)$/.test(word) ? 'left' : /^(r|right|rt|右)$/.test(word) ? 'right' : undefined;
  return { side: words.map(sideOf).find(Boolean), words: words.filter((word) => !sideOf(word)).join(' ') };
}

/** Matches twist, helper and control joints, which are not a limb's hinges. */
export const HELPER =
  /twist|roll|helper|assimp|\b(ik|pole|target|ctrl|mch|dup)\b|捩|補|キャンセル|ik$|^肩[pc]$|d$(?<=[^ -~]d)/;
export const TIP = /\b(end|nub|tip|top)\b|endsite|先$/;

export const PATTERNS = {
  hand: /\b(hand|wrist)|^手首$/,
  foot: /\b(foot|ankle)|^足首$/,
  toes: /\b(toe|ball|foot)|つま先|足先/,
  head: /\bhead\b|^頭$/,
  neck: /\bneck|^首$/,
  hips: /\b(hips?|pelvis)\b/,
  eye: /^(.* )?eye( \d+)?$|^目$/,
  palm: /carpal|palm|in hand/,
  /** Thumb to little finger. 3ds Max numbers the fingers, and appends the joint's number. */
  fingers: [
    /thumb|親指|^(bip .*)?finger 0/,
    /index|人差?指|^(bip .*)?finger 1/,
    /\bmid|中指|^(bip .*)?finger 2/,
    /\bring|薬指|^(bip .*)?finger 3/,
    /little|pinky|小指|^(bip .*)?finger 4/,
  ],
} as const;
