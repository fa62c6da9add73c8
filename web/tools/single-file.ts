import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hostedPolicy, singleFilePolicy } from './policy';

/** The built app as one page that needs nothing beside it. */
export function singleFile(dist: string): string {
  const assets = readdirSync(join(dist, 'assets'));
  const asset = (extension: string) => {
    const [name, ...others] = assets.filter((file) => file.endsWith(extension));
    if (name === undefined || others.length > 0) throw new Error(`expected one ${extension} file in assets`);
    return readFileSync(join(dist, 'assets', name));
  };
  // Either sequence would end or derail the script element. In a string, the escape means the same.
  const script = asset('.js')
    .toString()
    .replace(/<(?=\/script|!--)/gi, '\\x3C');
  const style = asset('.css').toString();
  const icon = readFileSync(join(dist, 'icon.svg')).toString('base64');

  const head = `<link rel="icon" href="data:image/svg+xml;base64,${icon}" /><style>${style}</style>`;
  const tail =
    `<script type="application/wasm" id="engine">${asset('.wasm').toString('base64')}</script>` +
    `<script type="module">${script}</script>`;
  const [beforeHeadEnd, body, afterBody] = readFileSync(join(dist, 'index.html'), 'utf8')
    .replace(/^\s*<(link|script) .*\n/gm, '')
    .replace(hostedPolicy, singleFilePolicy(script, style))
    .split(/(?=<\/head>|<\/body>)/);
  return [beforeHeadEnd, head, body, tail, afterBody].join('');
}
