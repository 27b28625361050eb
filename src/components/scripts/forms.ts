import { openDesk } from '../forms/desk.ts';

for (const root of document.querySelectorAll<HTMLElement>('[data-forms]')) void openDesk(root);
