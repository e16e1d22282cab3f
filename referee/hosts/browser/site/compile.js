// `node compile.js FOLDER LEVEL` turns FOLDER/sources.zip into FOLDER/compiled.zip, with the Pyodide in FOLDER.
// It uses import() alone, since Node takes it for a module in a checkout and for a script in an installed copy.

const PYTHON = `
import marshal, zipfile
from importlib.util import MAGIC_NUMBER

UNCHECKED = b"\\1" + bytes(11)  # PEP 552: never compared with a source
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=int(level))
        compiled.writestr(name + "c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
`;

/** @param {string[]} given */
async function main([folder, level]) {
  const { readFile, writeFile } = await import("node:fs/promises");
  const { pathToFileURL } = await import("node:url");
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
  const python = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("sources.zip", await readFile(`${folder}/sources.zip`));
  python.globals.set("level", level);
  python.runPython(PYTHON);
  await writeFile(`${folder}/compiled.zip`, python.FS.readFile("compiled.zip"));
}

main(process.argv.slice(2)).catch((error) => {
  console.error(String(error));
  process.exit(1);
});
