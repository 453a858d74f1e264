// Workers as on a very slow device: a test decides when their answers arrive.

/**
 * From now on, a worker's messages wait once it has sent a slice of a file, or been asked a question
 * of type `before`. Returns a function that lets them through again.
 */
export async function holdWorkers(page, before) {
  await page.evaluate((before) => {
    const { postMessage } = Worker.prototype;
    const waiting = [];
    Worker.prototype.postMessage = function (question) {
      const { onmessage } = this;
      let isHeld = before !== null && question.type === before;
      this.onmessage = (event) => {
        if (isHeld && window.resumeWorkers) waiting.push(() => onmessage(event));
        else onmessage(event);
        isHeld ||= "slice" in event.data;
      };
      postMessage.call(this, question);
    };
    window.resumeWorkers = () => {
      [Worker.prototype.postMessage, window.resumeWorkers] = [postMessage, undefined];
      for (const deliver of waiting) deliver();
    };
  }, before ?? null);
  return () => page.evaluate(() => window.resumeWorkers());
}
