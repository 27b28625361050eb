import { chronicle } from './en/chronicle.ts';
import { forms } from './en/forms.ts';
import { missions } from './en/missions.ts';
import { pages } from './en/pages.ts';
import { rules } from './en/rules.ts';
import { wordless } from './wordless.ts';

export const en = { ...chronicle, ...forms, ...missions, ...pages, ...rules, ...wordless };
