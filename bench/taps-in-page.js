// These run in the page.

/** Adds to `answers` the time from each click or input until the change that follows it is drawn. */
export function timeEveryTap() {
  globalThis.answers = [];
  let stopWaiting;
  function tapped({ timeStamp, target }) {
    stopWaiting?.();
    const awaitFrame = () =>
      requestAnimationFrame(() => setTimeout(() => globalThis.answers.push(performance.now() - timeStamp)));
    // The browser answers these itself, perhaps with no change to the document.
    if (target.matches('input:not([type=range]), select, textarea, label, label *')) return awaitFrame();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      awaitFrame();
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    stopWaiting = () => observer.disconnect();
  }
  for (const type of ['click', 'input']) addEventListener(type, tapped, { capture: true });
}

export const takeAnswers = () => globalThis.answers.splice(0);
