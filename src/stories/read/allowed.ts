import type { Schema } from 'hast-util-sanitize';

const words = (list: string): string[] => list.split(' ');

const KEPT = words(
  'a abbr b blockquote br caption cite code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img ' +
    'input ins kbd li mark ol p pre q rp rt ruby s section small span strike strong sub summary sup table tbody td ' +
    'tfoot th thead tr u ul',
);
/** Left out with all that they hold. */
const STRIPPED = words('audio iframe math noscript object script select style svg template textarea video');
/** Left out, though what they hold stays. */
const UNWRAPPED = words(
  'base big body button center col colgroup embed font form head html link meta picture source tt',
);

const TAGS = new Set([...KEPT, ...STRIPPED, ...UNWRAPPED]);

export const EMPTY_TAGS = new Set(words('base br col embed hr img input link meta source'));

/** `<b>` and `<B>` are HTML. `<Regiment>` and `<Base>` are a writer's words. */
export const isHtmlTag = (name: string): boolean =>
  TAGS.has(name) || (name === name.toUpperCase() && TAGS.has(name.toLowerCase()));

export const isStripped = (name: string): boolean => STRIPPED.includes(name);

const CELL = ['colSpan', 'rowSpan', 'align', ['style', /^text-align: (left|center|right)$/]] satisfies NonNullable<
  Schema['attributes']
>[string];

/** Addresses and ids are let through here, since each is rewritten before it reaches a page. */
export const SCHEMA: Schema = {
  tagNames: KEPT,
  strip: STRIPPED,
  clobber: [],
  protocols: {},
  required: {},
  ancestors: Object.fromEntries(words('caption tbody td tfoot th thead tr').map((name) => [name, ['table']])),
  attributes: {
    '*': ['id', 'title', 'lang', 'dir', 'dataAt'],
    a: ['href', 'name', 'dataFootnoteRef', 'dataFootnoteBackref', 'dataName'],
    details: ['open'],
    div: ['dataComponent'],
    img: ['src', 'alt', 'width', 'height', 'dataName'],
    input: [['type', 'checkbox'], 'checked'],
    ol: ['start', 'reversed'],
    section: ['dataFootnotes'],
    span: ['dataComponent'],
    td: CELL,
    th: CELL,
  },
};
