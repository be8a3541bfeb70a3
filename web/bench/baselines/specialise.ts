let copies = 0;

/**
 * A function's own copy, compiled afresh. V8 builds the arrays that a closure holds into its machine code only while
 * no second closure was made from the same source, and that doubles the speed of a loop over them. `make` may name
 * nothing outside itself but globals. Where a page's policy forbids `Function`, this throws.
 */
export function specialise<Make extends (...args: never[]) => unknown>(make: Make): Make {
  // The number keeps V8 from finding the source in its cache.
  return new Function(`"use strict"; return ${make} // ${copies++}`)();
}
