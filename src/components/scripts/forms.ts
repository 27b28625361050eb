import { openForms } from '../forms/form-list.ts';

for (const root of document.querySelectorAll<HTMLElement>('[data-forms]')) void openForms(root);
