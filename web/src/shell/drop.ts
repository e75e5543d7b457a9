import { useState } from "preact/hooks";

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

/** What makes an element take a file that is dropped on it, unless one inside it does. */
export function useDrop(onFiles: (files: File[]) => void) {
  const [isOver, setOver] = useState(false);
  const take = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
  };
  return {
    "data-dropping": isOver ? "" : undefined,
    onDragOver(event: DragEvent) {
      if (!holdsFiles(event)) return;
      take(event);
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      const files = [...(event.dataTransfer?.files ?? [])];
      setOver(false);
      if (!files.length) return;
      take(event);
      onFiles(files);
    },
  };
}
