function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('input, textarea, select');
}

/**
 * A keydown handler from actions by key, such as `/` or `Mod+k`. Plain keys wait while the user types in a field, and
 * all keys wait while a dialog is open.
 */
export function onShortcut(actions: Record<string, (event: KeyboardEvent) => void>) {
  return (event: KeyboardEvent) => {
    // Windows reports AltGr, which some layouts need for `/`, as Control and Alt together.
    const hasModifier = event.metaKey || (event.ctrlKey && !event.altKey);
    const action = actions[hasModifier ? `Mod+${event.key}` : event.key];
    if (!action || event.defaultPrevented || (isTyping(event) && !hasModifier)) return;
    if (document.querySelector('dialog[open], :popover-open')) return;
    event.preventDefault();
    action(event);
  };
}

export const VERTICAL_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Whether a click should go on in this page, and not in a new tab or window. */
export function isPlainClick(event: MouseEvent): boolean {
  return !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
}
