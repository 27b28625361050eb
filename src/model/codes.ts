/** Every diagnostic's stable code, with the general way to mend it. The manual's list is made from this. */
export const CODES = {
  'unknown-key': 'Correct the key, or start it with `x-` to keep it as a note of your own.',
  'missing-key': 'Add the key that the message names.',
  'wrong-shape': 'Write the value as the kind of thing that the message asks for: text, a list or keys.',
  'bad-value': 'Write the number, word, date or colour in one of the forms that the message gives.',
  'bad-name': 'Give it a name that has a letter or digit and is not a reserved word.',
  'unknown-name': 'Use a faction, side or place as the set-up names it.',
  'given-twice': 'Remove one of the two, or rename it if they are different things.',
  'too-large': 'Stay within the limit that the message gives.',
  'unread-file': 'Move or rename the file to the path that the message offers.',
  'unknown-verb': "Use one of the rule set's verbs.",
  'not-playing': 'Remove the entry, or change the round in which the faction `joins` or `leaves`.',
  'illegal-setup': 'Change the set-up so that it meets the rule that the message names.',
  'illegal-order': 'Change the order, or let it stand by a ruling if the rule is waivable.',
  'illegal-result': "Correct the battle's entry.",
  'illegal-answer': 'Give one of the values that the roll or choice allows.',
  'illegal-ruling': 'Correct the ruling.',
  'never-asked': 'Remove the entry, or move it to the round that it belongs to.',
  'fits-no-game': 'Check the place and the factions; the game may also arise later in the round.',
  'result-too-early': 'Finish or postpone what the earlier round waits for.',
  'after-the-end': 'Keep only a story in that round, or raise `rounds` in the set-up.',
  'map-advice': 'Nothing has to change: the map departs from the advice of the original rules.',
} as const;

export type Code = keyof typeof CODES;
