/** What a new campaign is offered for `every:`. The first is for none. */
export const PACES = [
  { every: undefined, label: 'As long as it takes: nobody is hurried' },
  { every: '1 week', label: 'A week' },
  { every: '2 weeks', label: 'Two weeks' },
  { every: '3 weeks', label: 'Three weeks' },
  { every: '1 month', label: 'A month' },
] as const;
