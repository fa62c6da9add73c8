// The game that a newcomer can review. It is never stored, and so counts in nobody's history.
export { default as exampleRecord } from '../../../../examples/game.txt?raw';

export const exampleId = 'example';
