// The two ways in which the sandbox stops a JavaScript program.

/** Unwinds a program whose run is over. */
export class Halt {}

/** The program asked for something that Node has and the sandbox has not. The message names it. */
export class Unsupported extends Error {}
