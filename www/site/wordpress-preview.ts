// Runs in the preview of a WordPress post: shows each board's errors below it, for the editor.
addEventListener("outflank-error", (event) => {
  const { message } = (event as CustomEvent<{ message: string }>).detail;
  const note = document.createElement("p");
  Object.assign(note, { className: "outflank-error", role: "alert", textContent: message });
  note.style.cssText = "padding: 8px 12px; border-left: 4px solid #d63638; font-size: 15px";
  (event.target as Element).after(note);
});
