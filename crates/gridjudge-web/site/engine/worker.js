// Runs the engine off the page's thread. The first message brings the module; each later one is a call.

import { answer, initSync, menu } from "#engine";

self.onmessage = ({ data: module }) => {
  initSync({ module });
  self.onmessage = ({ data: call }) => self.postMessage(call === null ? menu() : answer(call));
};
