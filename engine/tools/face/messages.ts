import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'blocks.gone': 'That block is no longer there.',
  'blocks.tooMany': 'A row holds at most {{limit}} blocks.',
  'blocks.noRoom': 'There is no room for a block there.',
  'blocks.tooShort': 'The block is too short for that.',
  'blocks.notOnModel': 'This model has none of the morphs of that expression.',
  'lips.noSyllables': 'There are no syllables to sing.',
  'lips.beforeStart_one': '{{count}} syllable before frame 0 was left out.',
  'lips.beforeStart_other': '{{count}} syllables before frame 0 were left out.',
  'lips.allBeforeStart': 'Every syllable would lie before frame 0.',
  'lips.noMouth': 'The model has no mouth morphs (あ, い, う, え, お).',
  'lips.noSource': 'There is no singing score, timed lyrics or voice recording among the files.',
  'lips.severalSources': 'Lips are made from one score or one file of lyrics at a time.',
  'lips.noTrack_one': 'There is no track {{number}}: the score has {{count}} track with notes.',
  'lips.noTrack_other': 'There is no track {{number}}: the score has {{count}} tracks with notes.',
  'lips.trackOfScore': 'Only a score has tracks to choose from.',
  'lips.noTimes': 'Lyrics need times, as in LRC or SRT. Lyrics without times can be tapped in the window.',
  'lips.unread': 'No reading is known for {{words}}. Write one in brackets after each, as in 運命(さだめ).',
  'lips.noVoice': 'No voice is heard in this sound.',
  'lips.isMix':
    'This sounds like a full mix, in which a voice cannot be followed well. Use a recording without backing, a score or lyrics.',
  'lips.noOpenKeys':
    'The mouth has no keys in those frames, except under syllables. Delete syllables to read the keys beneath them.',
  'lips.muted': 'Others sing in those frames, so these syllables are muted. The Who sings row decides that.',
  'lips.noKeys': 'The mouth has no keys in those frames.',
  'lips.unreadNotes': 'No reading is known for {{words}}. Notes that are sung as あ instead: {{count}}.',
});
