import { chronicle } from './ca/chronicle.ts';
import { forms } from './ca/forms.ts';
import { missions } from './ca/missions.ts';
import { pages } from './ca/pages.ts';
import { rules } from './ca/rules.ts';
import { wordless } from './wordless.ts';

export const ca = { ...chronicle, ...forms, ...missions, ...pages, ...rules, ...wordless };
