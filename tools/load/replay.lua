-- For wrk: posts its arguments in turn as JSON bodies, and ends with a line like that of sequence-load --json.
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

function done(summary, latency)
  local errors = summary.errors
  local good = summary.requests - errors.status
  local failed = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  print(string.format(
    '{"codes": {"OK": {"calls": %d, "rate": %g, "p50": %g, "p90": %g, "p99": %g, "max": %g}, "OTHER": {"calls": %d}}}',
    good, good / summary.duration * 1e6, latency:percentile(50) / 1e3, latency:percentile(90) / 1e3,
    latency:percentile(99) / 1e3, latency.max / 1e3, failed))
end
