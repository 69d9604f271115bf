-- Takes the place of the MoonSharp runner's clocks on Lua 5.2, so that the same benchmark counts instructions.
-- Every STRIDE instructions it looks at what is running, and counts them if that is Global's script.
local STRIDE = 23
local getinfo, sethook = debug.getinfo, debug.sethook
local count, byLine = 0, {}

function scriptMilliseconds()
  return count
end

-- Gives the instructions since the last call, by the first line of the function that ran them.
function takeProfile()
  local taken = byLine
  byLine = {}
  return taken
end

local function look()
  local running = getinfo(2, "S")
  if running.source == "=Global" then
    count = count + STRIDE
    byLine[running.linedefined] = (byLine[running.linedefined] or 0) + STRIDE
  end
  -- This function's own instructions count down too, so the stride starts afresh, with one to spare for the return.
  sethook(look, "", STRIDE + 1)
end

sethook(look, "", STRIDE)
