// The build writes this module, with the content-hashed name of each file that is fetched by URL.

export function widgetWasm(): URL;
export function engineWasm(): URL;
export function engineSimdWasm(): URL;
export function engineWorker(): URL;
export function weights(): URL;
