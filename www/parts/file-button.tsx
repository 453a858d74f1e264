import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, type ButtonKind } from "./button.js";

interface Props {
  kind?: ButtonKind;
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onChoose(files: File[]): void;
  children: ComponentChildren;
}

/** Opens the system's file picker. */
export function FileButton({ accept, multiple, onChoose, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function take(node: HTMLInputElement) {
    const files = [...(node.files ?? [])];
    // Otherwise the same file, once mended, could not be chosen again.
    node.value = "";
    if (files.length) onChoose(files);
  }
  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
      <Button {...button} onClick={() => input.current?.click()} />
    </>
  );
}
