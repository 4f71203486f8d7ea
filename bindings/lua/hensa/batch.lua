-- Thousands of shots, or of targets, in FFI arrays.
local folder = (...):match("^.*[./]")
local ffi = require("ffi")
local api = require(folder .. "api_g")
local k = require(folder .. "kinds")

---@class hensa.View
---@field array ffi.cdata* A `float[?]`, or an `int32_t[?]` for `status`, `arc` and waypoints.
---@field offset? integer The index of the first shot's first number.
---@field stride? integer How many numbers there are from one shot to the next.
---@field dimensions? integer 2 for vectors with no z.

---@alias hensa.Column ffi.cdata*|hensa.View

local ELEMENTS = { float32 = "float", int32 = "int" }
local VIEW_FIELDS = { array = true, offset = true, stride = true, dimensions = true }

local function check(condition, name, complaint)
  if not condition then
    error("hensa: " .. name .. " " .. complaint, 0)
  end
end

local function is_count(value)
  return type(value) == "number" and value % 1 == 0 and value >= 0 and value < 2 ^ 30
end

local function view_of(name, kind, given, count)
  given = type(given) == "table" and given or { array = given }
  for key, value in pairs(given) do
    local field = name .. "." .. tostring(key)
    check(VIEW_FIELDS[key], field, "is not a field; a view has array, offset, stride, dimensions")
    check(key == "array" or is_count(value), field, "must be a whole number, 0 or more")
  end
  local element = ELEMENTS[kind.element]
  local is_array = type(given.array) == "cdata" and tostring(ffi.typeof(given.array)):match("<(%a+) %[[%d?]*%]>")
  check(is_array == element, name, ('must be an array such as ffi.new("%s[?]", length)'):format(element))

  local dimensions = given.dimensions or kind.width
  check(dimensions == kind.width or (dimensions == 2 and kind.width == 3), name, "cannot have those dimensions")
  local view = { name = name, array = given.array, dimensions = dimensions, is_output = kind.direction == k.OUT }
  view.offset, view.stride = given.offset or 0, given.stride or dimensions
  view.stop = view.offset + (count - 1) * view.stride + dimensions
  check(not view.is_output or view.stride >= dimensions, name .. ".stride", "must be at least " .. dimensions)
  check(count == 0 or view.stop <= ffi.sizeof(view.array) / 4, name, "is too short for " .. count .. " shots")
  return view
end

-- Views that share a stretch of one array are apart only if they interleave, with one stride.
local function overlap(a, b)
  if not rawequal(a.array, b.array) or a.stop <= b.offset or b.stop <= a.offset then
    return false
  end
  return a.stride ~= b.stride
    or (b.offset - a.offset) % a.stride < a.dimensions
    or (a.offset - b.offset) % a.stride < b.dimensions
end

-- A copy of a batch or a crowd, with a checked view in place of each array.
local function with_views(struct, given, count)
  local checked, views = {}, {}
  for key, value in pairs(given) do
    checked[key] = value
  end
  for _, member in ipairs(k.STRUCTS[struct].members) do
    local name, kind = member[1], member[3]
    checked[name] = given[name]
    if kind.element and given[name] ~= nil then
      local view = view_of(struct .. "." .. name, kind, given[name], count)
      for _, other in ipairs(views) do
        check(not (view.is_output and overlap(view, other)), view.name, "overlaps " .. other.name)
      end
      checked[name], views[#views + 1] = view, view
    end
  end
  return checked
end

local function with_statuses(_, orders)
  for _, order in ipairs(orders) do
    order.shot.status = order.status
  end
  return orders
end

local many = {}

--- Solves `count` shots. A bad one raises nothing, and gets its own status.
---@param batch hensa.Batch
---@param count integer
function many.aim_batch(batch, count)
  check(type(batch) == "table", "batch", "must be a table")
  check(is_count(count), "count", "must be a whole number, 0 or more")
  api.aim_batch(with_views("batch", batch, count), 0, count)
end

--- A target and a shot for each weapon. A bad weapon or target raises nothing, and gets its own status.
--- Targets and waypoints count from 0, as the FFI's arrays do.
---@param weapons hensa.Weapon[]
---@param crowd hensa.Crowd
---@param world? hensa.World
---@return hensa.Order[]
function many.assign(weapons, crowd, world)
  check(type(crowd) == "table", "crowd", "must be a table")
  check(is_count(crowd.count), "crowd.count", "must be a whole number, 0 or more")
  return with_statuses(api.assign(weapons, with_views("crowd", crowd, crowd.count), world))
end

--- Each weapon's `wait` and shot, so that all land together on its own target, or else on the path.
---@param weapons hensa.Weapon[]
---@param path? hensa.Path
---@param world? hensa.World
---@return hensa.Order[]
function many.salvo(weapons, path, world)
  return with_statuses(api.salvo(weapons, path, world))
end

return many
