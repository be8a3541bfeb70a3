// The module of which each batch has an instance to itself. Its memory stops growing once the batch is made, so views
// of the results stay true, and it is an ordinary memory, so they are copied when posted to another thread.

export { lastFault, lastFaultDetail } from "./core/fault";
export { allocate } from "./core/heap";
export { findAbove } from "./core/scan";
export { arrayOf, create, reseed, resetBatch as reset, setRewards, stepBatch as step } from "./snake/batch/index";
export { planesOf } from "./snake/batch/planes";
export { create as createModel } from "./snake/lifetime";
