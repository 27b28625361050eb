/** Messages that have no words of their own, and so serve in every language. An empty one leaves a thing untold. */
export const wordless = {
  'force.army': '{army} ({who})',
  'force.figure': '{force} ({figure})',
  priced: '{thing} ({price})',
  'panel.force-at': '{place}: {force}',
  unknown: '?',
  chance: '{least}{ranges, select, true {–{most}} other {}}%',
  'percent-more': '+{percent}%',
  'headline.fallen': '{sentence}',
  'headline.mutiny': '{sentence}',
  'event.strength': '',
  // What these dice did is told by the sentence that follows them.
  'told.roll.mutiny': '',
  'told.roll.return': '',
  'told.roll.mishap': '',
  'told.roll.fate': '',
  'told.roll.wound': '',
};
