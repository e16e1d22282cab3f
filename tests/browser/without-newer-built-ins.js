// Takes from Chromium the language's built-ins, and the commonest of the web's, that a browser at the floor lacks.
(() => {
  /** @type {[owner: object, names: string][]} */
  const newer = [
    [Iterator.prototype, "drop every filter find flatMap forEach map reduce some take toArray"],
    [Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [ArrayBuffer.prototype, "resize transfer transferToFixedLength"],
    [Uint8Array.prototype, "setFromBase64 setFromHex toBase64 toHex"],
    [Uint8Array, "fromBase64 fromHex"],
    [RegExp.prototype, "unicodeSets"],
    [RegExp, "escape"],
    [Promise, "try withResolvers"],
    [Array, "fromAsync"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Error, "captureStackTrace isError"],
    [URL, "canParse parse"],
    [URLSearchParams.prototype, "size"],
    [AbortSignal, "any"],
    [Element.prototype, "checkVisibility"],
    [Navigator.prototype, "wakeLock"],
    [window, "Iterator Float16Array Temporal URLPattern requestIdleCallback scheduler"],
  ];
  for (const [owner, names] of newer) for (const name of names.split(" ")) Reflect.deleteProperty(owner, name);

  /** @param {string[]} given */
  const withoutV = (given) => {
    if (given[1]?.includes("v")) throw new SyntaxError("Invalid flags supplied to RegExp constructor.");
    return given;
  };
  window.RegExp = new Proxy(RegExp, {
    apply: (target, self, given) => Reflect.apply(target, self, withoutV(given)),
    construct: (target, given) => Reflect.construct(target, withoutV(given)),
  });
})();
