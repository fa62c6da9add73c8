import { createHash } from 'node:crypto';

// The engine's worker is part of the script and starts from a blob, which inherits this policy.
const always = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", 'font-src data:'];

export const hostedPolicy = [
  ...always,
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
].join('; ');

/** Allows exactly this script and style, and no request at all. */
export function singleFilePolicy(script: string, style: string): string {
  const hash = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return [
    ...always,
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    'img-src data:',
    'worker-src blob:',
  ].join('; ');
}
