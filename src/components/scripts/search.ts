import { closedUp, spacedOut } from '../../words/spacing.ts';

interface Found {
  readonly url: string;
  /** Escaped text, with the words that matched in `<mark>`. */
  readonly excerpt: string;
  readonly meta: { readonly title?: string };
}

interface Result {
  data(): Promise<Found>;
}

interface Pagefind {
  /** Gives null if a later search has overtaken this one. */
  debouncedSearch(words: string, options: object): Promise<{ results: Result[] } | null>;
}

const PAGE = 10;

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function entryFor({ url, excerpt, meta }: Found): HTMLElement {
  // The excerpt is a campaign's own text, so only its words and its marks are kept.
  const { body } = new DOMParser().parseFromString(excerpt, 'text/html');
  const words = Array.from(body.childNodes, ({ nodeName, textContent }) =>
    nodeName === 'MARK' ? element('mark', closedUp(textContent ?? '')) : closedUp(textContent ?? ''),
  );
  return element('li', Object.assign(element('a', closedUp(meta.title ?? url)), { href: url }), element('p', ...words));
}

function searchWith(form: HTMLFormElement): void {
  const [field, status] = [form.querySelector('input'), form.querySelector('p')];
  const [list, more] = [form.querySelector('ol'), form.querySelector('button')];
  if (!field || !status || !list || !more) return;
  const { engine = '', campaign } = form.dataset;
  let results: Result[] = [];

  const showFrom = async (start: number) => {
    const asked = results;
    const found = await Promise.all(asked.slice(start, start + PAGE).map((result) => result.data()));
    if (asked !== results) return;
    list.replaceChildren(...[...list.children].slice(0, start), ...found.map(entryFor));
    more.hidden = list.children.length >= results.length;
  };

  const search = async () => {
    const words = field.value.trim();
    history.replaceState(null, '', words ? `?${new URLSearchParams({ q: words }).toString()}` : location.pathname);
    const pagefind = (await import(/* @vite-ignore */ engine)) as Pagefind;
    const answer = await pagefind.debouncedSearch(spacedOut(words), { filters: { campaign } });
    if (!answer) return;
    results = words ? answer.results : [];
    const { found = '', none = '' } = status.dataset;
    status.textContent = words && (results.length > 0 ? `${found} ${results.length}` : none);
    await showFrom(0);
  };

  const attempt = (work: Promise<void>) => void work.catch(() => (status.textContent = status.dataset['failed'] ?? ''));
  form.addEventListener('submit', (event) => event.preventDefault());
  field.addEventListener('input', () => attempt(search()));
  more.addEventListener('click', () => attempt(showFrom(list.children.length)));
  field.value = new URLSearchParams(location.search).get('q') ?? '';
  if (field.value) attempt(search());
}

document.querySelectorAll<HTMLFormElement>('form.search').forEach(searchWith);
