import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'score.notScore': 'This is not a singing score that Butai reads (VSQ, VSQX, VPR, UST, USTX, SVP, MusicXML or MIDI).',
  'score.noNotes': 'The score has no notes to sing.',
  'score.cutOff': 'The score is cut off. Save or download it again.',
  'score.syntax': 'The score is cut off or damaged: its {{language}} cannot be read.',
  'score.syntaxAt': 'The score is cut off or damaged: its {{language}} cannot be read at line {{line}}.',
  'score.badField': 'The score is damaged: its field {{field}} cannot be read. {{cause}}',
  'score.badNumber': 'The score is damaged: its field {{field}} has the invalid value "{{found}}".',
  'score.missing': 'The score is damaged: {{field}} is missing.',
  'score.badTempo': 'The score has a tempo of "{{found}}". A tempo must be above 0 and at most {{limit}}.',
  'score.references': 'The score uses XML entities or YAML aliases, which Butai does not expand. Save it again.',
  'score.timewise': 'This MusicXML file is timewise, and Butai reads only partwise files. Export it again.',
  'score.tooDeep': 'The score is damaged: its data is nested too deeply.',
  'score.tooLarge': 'The score holds more than {{limit}} MiB of data, which is the limit for its format.',
  'score.tooManyNotes':
    'The score has more than {{limit}} notes, measures, tracks or tempo changes, which is the limit. Repeats count too.',
  'score.tooManyItems': 'The score has more than {{limit}} lines, tags or values, which is the limit.',
  'score.tooLong': 'The score is longer than {{limit}} minutes, which is the limit. Check its tempo.',
  'score.stacked_one': '{{count}} note of "{{track}}" starts together with another note, and was left out.',
  'score.stacked_other': '{{count}} notes of "{{track}}" start together with another note, and were left out.',
  'score.noTrackEnd': 'The UST does not end with [#TRACKEND], so its last notes may be missing.',
});
