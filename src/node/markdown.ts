export { hastToHtml, htmlToHast, markdownToHast, mdxToHast } from 'satteri';
