import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder, projectFolder } from './paths';

interface Lockfile {
  packages: Record<string, { dev?: boolean }>;
}

/** Rollwise's licence, and that of each package that is bundled with it. */
export function licences(): string {
  const lockfile = JSON.parse(readFileSync(join(projectFolder, 'package-lock.json'), 'utf8')) as Lockfile;
  const bundled = Object.entries(lockfile.packages).filter(
    ([path, { dev }]) => path.includes('node_modules/') && !dev,
  );
  const notices = bundled.flatMap(([path]) =>
    readdirSync(join(projectFolder, path))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => {
        const name = path.replace('node_modules/', '');
        return `${name}\n\n${readFileSync(join(projectFolder, path, file), 'utf8')}`;
      }),
  );
  const own = ['LICENSE', 'NOTICE'].map((file) => readFileSync(join(packageFolder, file), 'utf8'));
  return [...own, ...notices].join(`\n${'-'.repeat(80)}\n`);
}
