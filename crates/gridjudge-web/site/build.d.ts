// What `gridjudge-site/bundle.js` puts into the page's code.

/** The folder of Python's files, and the size of each in bytes. */
declare const PYTHON_FILES: { folder: string; sizes: Record<string, number> };
/** The script of the sandbox's frame, whose hash the page's policy holds. */
declare const FRAME_SCRIPT: { text: string; hash: string };
/** All the other files, and a name that changes when any of them does. */
declare const SITE_FILES: { version: string; paths: string[] };

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "pyodide" {
  export function loadPyodide(options: object): Promise<any>;
}
