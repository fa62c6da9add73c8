// The app as one file is its own files within a frame. The build joins them, and so does the service worker,
// which then need not fetch and keep a second copy of everything.

/** Text as it stands, or a file of the app and the form that it takes in the page. */
export type Piece = string | { url: string; as: 'text' | 'script' | 'base64' };

/** Either sequence would end or derail the script element. In a string, the escape means the same. */
export const embeddable = (script: string) => script.replace(/<(?=\/script|!--)/gi, '\\x3C');

const forms = {
  text: (bytes: Uint8Array) => new TextDecoder().decode(bytes),
  script: (bytes: Uint8Array) => embeddable(new TextDecoder().decode(bytes)),
  base64: (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
};

export async function joinPieces(
  pieces: Piece[],
  read: (url: string) => Promise<Uint8Array>,
): Promise<string> {
  const textOf = async (piece: Piece) =>
    typeof piece === 'string' ? piece : forms[piece.as](await read(piece.url));
  return (await Promise.all(pieces.map(textOf))).join('');
}
