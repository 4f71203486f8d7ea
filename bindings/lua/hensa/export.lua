-- Calls one of the library's functions, and turns a refusal into an error that names the field.
local folder = (...):match("^.*[./]")
local ffi = require("ffi")
local jit = require("jit")
local Call = require(folder .. "call")
local k = require(folder .. "kinds")
local library = require(folder .. "library")

ffi.cdef("int32_t hensa_fault_in(const char *type, const void *data);")

local function run_once(export, call, frame)
  local arguments = {}
  for index, slot in ipairs(export.slots) do
    arguments[index] = frame[slot.letter][slot.index]
  end
  local outer = Call.running
  Call.running = call
  local result = library[export.name](unpack(arguments, 1, #export.slots))
  Call.running = outer
  return result
end
jit.off(run_once) -- C may not call back into Lua from compiled code

-- A hensa_scratch is a pointer and two words. With no memory, the library only says how much it needs.
local function run(export, call, frame)
  local scratch = export.scratch_at and call:point(frame, export.scratch_at, Call.POINTER_SIZE + 8)
  local result = run_once(export, call, frame)
  if not scratch or result ~= export.result.codes.invalid_scratch then
    return result
  end
  local size_index = Call.POINTER_SIZE / 4
  scratch.I[size_index] = scratch.I[size_index + 1]
  call:point(scratch, 0, scratch.I[size_index])
  return run_once(export, call, frame)
end

-- A shot, a steering or an order says which field it is. With no such output, each struct is checked.
local function named_fault(export, call, outputs)
  for index, output in ipairs(export.outputs) do
    local fault_at = output[3].item.fault_at
    if fault_at and outputs[index].size > 0 then
      return k.FAULT:read(outputs[index], fault_at)
    end
  end
  for index = 1, call.used do
    local block = call.blocks[index]
    local name = block.struct_name and k.fault_name(library.hensa_fault_in(block.struct_name, block.memory))
    if name then
      return name
    end
  end
end

local function refuse(export, call, outputs, status)
  local field = named_fault(export, call, outputs)
  error(("hensa: %s%s (%s)"):format(field and field .. ": " or "", export.result.messages[status], status), 0)
end

local function invoke(export, values)
  local call = Call.begin()
  local frame = call:allocate(#export.slots * k.SLOT_SIZE)
  for index, input in ipairs(export.inputs) do
    if values[index] ~= nil or not export.optional[input[1]] then
      call:store(input[1], input[3], frame, input[2], values[index])
    end
  end
  local results = {}
  for index, output in ipairs(export.outputs) do
    results[index] = output[3]:prepare(call, frame, output[2])
  end

  local result = run(export, call, frame)
  if call.has_failed then
    error(call.failure, 0)
  elseif export.result == k.STRING then
    result = result ~= nil and ffi.string(result) or nil
  elseif export.result and export.result.names then
    if result < 0 then
      refuse(export, call, results, export.result.names[result])
    end
    result = export.result.names[result]
  end

  for owner, changed in pairs(call.changed_in_place) do
    changed.kind:write_back(changed.block, changed.before, owner)
  end
  for _, list in ipairs(call.collected) do
    list.owner[list.name] = list.kind and list.kind:result(list.block)
  end
  for index, output in ipairs(export.outputs) do
    results[index] = output[3]:result(results[index])
  end
  call:finish()
  return result, unpack(results)
end

-- The function that this makes gives the C function's result, and then its outputs.
return function(name, signature, optional)
  ffi.cdef(signature.prototype:format(name) .. ";")
  signature.name, signature.optional = name, optional
  return function(...)
    return invoke(signature, { ... })
  end
end
