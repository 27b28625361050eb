import { chronicle } from './es/chronicle.ts';
import { forms } from './es/forms.ts';
import { missions } from './es/missions.ts';
import { pages } from './es/pages.ts';
import { rules } from './es/rules.ts';
import { wordless } from './wordless.ts';

export const es = { ...chronicle, ...forms, ...missions, ...pages, ...rules, ...wordless };
