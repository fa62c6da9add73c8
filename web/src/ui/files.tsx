import { useRef } from 'preact/hooks';
import { Icon } from './icon';

export function download(name: string, content: string | Uint8Array, type = 'text/plain') {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  // Some browsers read the file only after asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Letters and digits of any script, joined by hyphens: safe as a file's name on any system. */
export const fileStem = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]{1,24}/gu) ?? ['rollwise']).slice(0, 8).join('-');

interface FileButtonProps {
  label: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, multiple, onFiles }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = (element: HTMLInputElement) => {
    onFiles([...(element.files ?? [])]);
    element.value = ''; // so that the same file can be chosen again once it is mended
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Icon name="upload" /> {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

/** Handlers that make an element take dropped files. Dropped text is left to the browser. */
export function takesFiles(onFiles: (files: File[]) => void) {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  return {
    onDragOver(event: DragEvent) {
      if (hasFiles(event)) event.preventDefault();
    },
    onDrop(event: DragEvent) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      onFiles([...(event.dataTransfer?.files ?? [])]);
    },
  };
}
