// A typescript-to-lua plugin that repairs faults of MoonSharp, the Lua of Tabletop Simulator.
// None of them shows on Lua 5.2. docs/architecture.md lists them.

const PRELUDE = `do
  local rawUnpack, rawRemove, rawType, rawText = table.unpack, table.remove, type, tostring
  function table.unpack(list, from, to)
    from, to = from or 1, to or #list
    if from <= to then return rawUnpack(list, from, to) end
  end
  function table.remove(list, at)
    if #list == 0 then return nil end
    return rawRemove(list, at or #list)
  end
  function type(value) if value == nil then return "nil" end return rawType(value) end
  function tostring(value) if value == nil then return "nil" end return rawText(value) end
  local rawIpairs = ipairs
  function ipairs(list)
    local past = #list + 1
    if list[past] == nil then list[past] = nil end
    return rawIpairs(list)
  end
  unpack = table.unpack
end
`;

// In a loop, MoonSharp leaves a stray value in a local that is declared without one.
const UNSET_LOCAL = /^([ \t]*local (?!function\b)[\w, ]+)$/gm;

// The compiler's helper for `{ ...a, ...b }` would stop at the first of them that is undefined.
const SOURCES = ["for i = 1, #sources do", 'for i = 1, select("#", ...) do'];

/** @type {import("typescript-to-lua").Plugin} */
module.exports = {
  beforeEmit(_program, _options, _host, files) {
    for (const file of files)
      file.code = PRELUDE + file.code.replace(UNSET_LOCAL, "$1 = nil").replace(SOURCES[0], SOURCES[1]);
  },
};
