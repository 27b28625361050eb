import type { Element, Root } from 'hast';
import { attempt, warning, type Diagnostic } from '../../model/diagnostic.ts';
import type { Located } from '../../model/node.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { StoryComponent, LinkTarget } from '../media.ts';
import { isPicture } from '../picture-formats.ts';
import { attributeOf, elementsIn, textIn, textNode } from '../tree.ts';
import type { Body } from './body.ts';
import { readComponent, type TypedComponent } from './components.ts';
import { contextFor, lastRoundFor, type Parser, type StoryContext } from './context.ts';
import { findPicture, isOnWeb, webPicture } from './find-picture.ts';
import { namedTarget, targetOf } from './links.ts';
import { parseStory, placeOfElement } from './parse.ts';

const PASTED = /^https:\/\/github\.com\/user-attachments\/(?:[\w-]+\/)*[\w-][\w.-]*$/;
const SIZE = /\\?\| {0,9}(\d{1,5})(?:x(\d{1,5}))? *$/;

export interface Story {
  readonly tree: Root;
  /** The paths of the pictures that it shows or links to. */
  readonly pictures: Located<string>[];
  /** The paths of the other files that it links to, Markdown aside. */
  readonly documents: string[];
  readonly diagnostics: Diagnostic[];
}

/** A link that leads nowhere spoils nothing else, so its fault is only a warning. */
function linkOrWarn(story: Story, look: () => LinkTarget | undefined): LinkTarget | undefined {
  const faults: Diagnostic[] = [];
  const link = attempt(faults, look);
  for (const fault of faults) story.diagnostics.push({ ...fault, severity: 'warning', code: 'broken-link' });
  return link;
}

function followLink(context: StoryContext, story: Story, body: Body, node: Element): void {
  const [at, name, href] = [placeOfElement(body, node), attributeOf(node, 'dataName'), attributeOf(node, 'href')];
  if (!name && !href) return;
  const link = linkOrWarn(story, () =>
    name ? namedTarget(context, { value: name, at }) : targetOf(context, { value: href.trim(), at }),
  );
  if (!link) return;
  node.data = { link };
  if (name.includes('#') && textIn(node) === name && 'fragment' in link && link.fragment)
    node.children = [textNode(name.split('#').filter(Boolean).join(' › '))];
  if (link.to !== 'file' || context.files.has(link.path)) return;
  if (isPicture(link.path)) story.pictures.push({ value: link.path, at });
  else story.documents.push(link.path);
}

/** Obsidian gives a width after a bar, and shows a file's name where there is no description. */
function readSize(node: Element): void {
  const name = attributeOf(node, 'dataName');
  const typed = name ? name.replace(/^.*?(\\?\||$)/s, '|') : attributeOf(node, 'alt');
  const [size, width, height] = SIZE.exec(typed) ?? [''];
  const alt = typed.slice(name ? 1 : 0, typed.length - size.length).trim();
  node.properties = { ...node.properties, alt, ...(width && { width, height }) };
}

function followPicture(context: StoryContext, story: Story, body: Body, node: Element, isInLink: boolean): void {
  readSize(node);
  const [embedded] = attributeOf(node, 'dataName').split(/\\?\|/, 1);
  const typed = { value: (embedded || attributeOf(node, 'src')).trim(), at: placeOfElement(body, node) };
  if (PASTED.test(typed.value)) node.data = { pasted: typed.value };
  else if (isOnWeb(typed.value)) {
    body.report(webPicture(typed, 'is shown as a link'));
    node.tagName = isInLink ? 'span' : 'a';
    node.children = [textNode(attributeOf(node, 'alt') || typed.value)];
    if (!isInLink) node.data = { link: targetOf(context, typed) };
  } else if (embedded && !isPicture(typed.value)) {
    node.tagName = isInLink ? 'span' : 'a';
    node.children = [textNode(attributeOf(node, 'alt') || embedded)];
    if (!isInLink) followLink(context, story, body, node);
  } else {
    const path = findPicture(context, typed, body.report);
    if (path === undefined) return;
    node.data = { picture: typed };
    story.pictures.push({ value: path, at: typed.at });
  }
}

function followComponent(context: StoryContext, body: Body, tag: TypedComponent): StoryComponent | undefined {
  const component = context.outline && readComponent(tag, context.outline.names);
  const round = component && 'round' in component ? component.round : undefined;
  if (round !== undefined && round > lastRoundFor(context, body.path)) {
    const message = `<${tag.name}> shows nothing, since the campaign has not reached round ${round}.`;
    body.report(warning('bad-mdx', tag.at, message, 'Give an earlier round, or leave "round" out.'));
  }
  return component;
}

/** Reads a file's body, and looks up all that it refers to. */
export function readStory(
  campaign: StoryContext,
  file: Pick<SourceFile, 'path' | 'body' | 'bodyLine'>,
  parser: Parser,
): Story {
  const context = contextFor(campaign, file.path);
  const diagnostics: Diagnostic[] = [];
  const body: Body = { ...file, report: (fault) => diagnostics.push(fault) };
  const parsed = attempt(diagnostics, () => parseStory(body, parser));
  const story: Story = {
    tree: parsed?.tree ?? { type: 'root', children: [] },
    pictures: [],
    documents: [],
    diagnostics,
  };
  const components = parsed?.components.map((tag) => attempt(diagnostics, () => followComponent(context, body, tag)));
  const elements = elementsIn(story.tree);
  const inLinks = new Set(elements.filter(({ tagName }) => tagName === 'a').flatMap((link) => elementsIn(link)));
  for (const node of elements) {
    const component = components?.[Number(node.properties['dataComponent'])];
    if (component) node.data = { component };
    else if (node.tagName === 'a') followLink(context, story, body, node);
    else if (node.tagName === 'img')
      attempt(diagnostics, () => followPicture(context, story, body, node, inLinks.has(node)));
  }
  return story;
}
