-- Times the list code on MoonSharp, or counts its instructions on Lua 5.2. scripts/bench/reading.ts writes BENCH ahead of
-- this, and `fresh`, which loads the code anew, so that no case gains from what an earlier one has unpacked.
local clock = wallMilliseconds
if not clock then
  local STRIDE, count = 100, 0
  debug.sethook(function() count = count + STRIDE end, "", STRIDE)
  clock = function() return count end
end

local function timed(name, what, work)
  local start = clock()
  local result = work()
  print("sample\t" .. name .. "\t" .. (clock() - start) .. "\t" .. what)
  return result
end

-- The bundle wraps these each time that it loads.
local natives = { table.unpack, table.remove, type, tostring, ipairs }
local function loaded()
  table.unpack, table.remove, type, tostring, ipairs = natives[1], natives[2], natives[3], natives[4], natives[5]
  return fresh()
end

local function warmedUp(edition, factions, name)
  local lists = loaded()
  for _, faction in ipairs(factions) do
    for _, job in ipairs(lists.recruitJobs(edition, { faction })) do timed(name, edition, job) end
  end
  return lists
end

for _, paste in ipairs(BENCH.pastes) do
  local lists = warmedUp(paste.edition, paste.factions, "unused")
  -- As at the table, each half has a frame of its own.
  timed(paste.format, paste.name, function() lists.readAhead(paste.text) end)
  local read = timed(paste.format, paste.name, function() return lists.readFor(paste.text, { paste.edition }, {}) end)
  assert(read.ok, read.reason)
end

for _, size in ipairs(BENCH.editions) do
  local pool = { edition = size.edition, factions = { "rebel" } }
  local lists = warmedUp(size.edition, pool.factions, "unpacking")
  for _, job in ipairs(lists.starterJobs(size.edition, "rebel")) do timed("starter", size.edition, job) end
  for _, list in ipairs(lists.starters(size.edition, "rebel")) do
    timed("resizing", size.edition, function() return lists.resized(math.floor(size.limit * 0.7), list, pool) end)
    -- The first half of the list was lost. An army gets no likes, since it is lost whole or not at all.
    timed("refill", size.edition, function()
      local likes, left = {}, {}
      for at, unit in ipairs(list.units) do
        if at * 2 > #list.units then
          left[#left + 1] = unit
        elseif list.game ~= "legion" then
          likes[#likes + 1] = unit.named and lists.standIn(unit, pool.edition, pool.factions) or unit
        end
      end
      local plan = { game = list.game, factions = list.factions, units = left }
      local refit = { edition = pool.edition, factions = pool.factions, plan = plan, reserved = {}, limit = size.limit }
      return lists.toppedUp(refit, { likes = likes })
    end)
  end
end
