import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { embeddable, type Piece } from '../src/workers/single-file';
import { hostedPolicy, singleFilePolicy } from './policy';

/** The built app as one page that needs nothing beside it. */
export function singleFilePieces(dist: string): Piece[] {
  const assets = readdirSync(join(dist, 'assets'));
  const asset = (extension: string) => {
    const [name, ...others] = assets.filter((file) => file.endsWith(extension));
    if (name === undefined || others.length > 0) throw new Error(`expected one ${extension} file in assets`);
    return `assets/${name}`;
  };
  const read = (url: string) => readFileSync(join(dist, url), 'utf8');
  const [beforeHeadEnd = '', body = '', afterBody = ''] = read('index.html')
    .replace(/^\s*<(link|script) .*\n/gm, '')
    .replace(hostedPolicy, singleFilePolicy(embeddable(read(asset('.js'))), read(asset('.css'))))
    .split(/(?=<\/head>|<\/body>)/);
  return [
    `${beforeHeadEnd}<link rel="icon" href="data:image/svg+xml;base64,`,
    { url: 'icon.svg', as: 'base64' },
    '" /><style>',
    { url: asset('.css'), as: 'text' },
    `</style>${body}<script type="application/wasm" id="engine">`,
    { url: asset('.wasm'), as: 'base64' },
    '</script><script type="module">',
    { url: asset('.js'), as: 'script' },
    '</script><script type="text/plain" id="licences">',
    { url: 'licences.txt', as: 'script' },
    `</script>${afterBody}`,
  ];
}
