import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder, webFolder } from './paths';

interface Lockfile {
  packages: Record<string, { dev?: boolean }>;
}

const engineLibraries = `The engine also holds fmt (Victor Zverovich), toml++ (Mark Gillard), JSON for Modern C++
(Niels Lohmann) and the Emscripten runtime (the Emscripten authors), each under the MIT licence; UTF8-CPP
(Nemanja Trifunovic) under the Boost Software License; and xxHash
(Yann Collet) under the two-clause BSD licence.\n`;

/** Rollwise's licence, and that of each package that is bundled with it. */
export function licences(): string {
  const lockfile = JSON.parse(readFileSync(join(webFolder, 'package-lock.json'), 'utf8')) as Lockfile;
  const bundled = Object.entries(lockfile.packages).filter(([path, { dev }]) => path !== '' && !dev);
  const notices = bundled.flatMap(([path]) =>
    readdirSync(join(webFolder, path))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => {
        const name = path.replace('node_modules/', '');
        return `${name}\n\n${readFileSync(join(webFolder, path, file), 'utf8')}`;
      }),
  );
  const own = readFileSync(join(projectFolder, 'LICENSE'), 'utf8');
  return [own, engineLibraries, ...notices].join(`\n${'-'.repeat(80)}\n`);
}
