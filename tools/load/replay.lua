-- For wrk: posts its arguments in turn as JSON bodies, and ends with a line like that of sequence-load --json.
-- With RATE in the environment, each thread keeps to that many calls a second, as far as its connections allow.
local ffi = require("ffi")
ffi.cdef("int clock_gettime(int clock, long time[2]);")

local requests, sent = {}, 0

function init(bodies)
  for i, body in ipairs(bodies) do
    requests[i] = wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

local rate = tonumber(os.getenv("RATE")) or 0
if rate > 0 then
  local time, monotonic, due = ffi.new("long[2]"), 1, nil
  function delay()
    ffi.C.clock_gettime(monotonic, time)
    local now = tonumber(time[0]) * 1e3 + tonumber(time[1]) / 1e6
    due = (due or now) + 1e3 / rate
    return math.max(0, due - now)
  end
end

function done(summary, latency)
  local errors = summary.errors
  local good = summary.requests - errors.status
  print(string.format(
    '{"codes": {"OK": {"calls": %d, "rate": %g, "p50": %g, "p90": %g, "p99": %g, "max": %g},' ..
    ' "ERROR_STATUS": {"calls": %d}, "NO_RESPONSE": {"calls": %d}}}',
    good, good / summary.duration * 1e6, latency:percentile(50) / 1e3, latency:percentile(90) / 1e3,
    latency:percentile(99) / 1e3, latency.max / 1e3, errors.status,
    errors.connect + errors.read + errors.write + errors.timeout))
end
