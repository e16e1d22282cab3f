// What Streamlit's bundle needs while it loads, and browsers at our floor lack. Our own code must not lean on it.

// Safari 18.4, Chrome 122, Firefox 131
const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
if (!("toArray" in iterators)) {
  Object.defineProperty(iterators, "toArray", {
    configurable: true,
    writable: true,
    /** @this {Iterable<unknown>} */
    value() {
      return [...this];
    },
  });
}

// Safari 17, Chrome 112. The patterns that Streamlit runs for us mean the same under the flag u as under v.
if (!("unicodeSets" in RegExp.prototype)) {
  /** @type {(given: (string | undefined)[]) => (string | undefined)[]} */
  const withU = ([pattern, flags]) => [pattern, flags?.replace("v", "u")];
  window.RegExp = new Proxy(RegExp, {
    apply: (target, self, given) => Reflect.apply(target, self, withU(given)),
    construct: (target, given) => Reflect.construct(target, withU(given)),
  });
}
