import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hostedPolicy, singleFilePolicy } from './policy';

/** Either sequence would end or derail the script element. In a string, the escape means the same. */
const embeddable = (script: string) => script.replace(/<(?=\/script|!--)/gi, '\\x3C');

/** Makes one page that needs nothing beside it, from a build of the app that has one script. */
export function singleFile(folder: string, licences: string): string {
  const assets = readdirSync(join(folder, 'assets'));
  const asset = (extension: string) => {
    const [name, ...others] = assets.filter((file) => file.endsWith(extension));
    if (name === undefined || others.length > 0) throw new Error(`expected one ${extension} file in assets`);
    return readFileSync(join(folder, 'assets', name));
  };
  const [script, style] = [embeddable(asset('.js').toString()), asset('.css').toString()];
  const [beforeHeadEnd = '', body = '', afterBody = ''] = readFileSync(join(folder, 'index.html'), 'utf8')
    .replace(/^\s*<(link|script) .*\n/gm, '')
    .replace(hostedPolicy, singleFilePolicy(script, style))
    .split(/(?=<\/head>|<\/body>)/);
  const icon = readFileSync(join(folder, 'icon.svg'), 'base64');
  return [
    `${beforeHeadEnd}<link rel="icon" href="data:image/svg+xml;base64,${icon}" /><style>${style}</style>`,
    `${body}<script type="application/wasm" id="engine">${asset('.wasm').toString('base64')}</script>`,
    `<script type="module">${script}</script>`,
    `<script type="text/plain" id="licences">${embeddable(licences)}</script>${afterBody}`,
  ].join('');
}
