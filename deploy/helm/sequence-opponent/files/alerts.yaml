# Each alert has a line in the runbook of docs/operations.md. Other services export grpc_server_* and process_*
# too, so those are matched to this one by grpc_service or by sequence_build_info.
groups:
  - name: sequence-opponent
    rules:
      # A release that was there within the hour has no ready replica, or there is none at all.
      - alert: SequenceUnavailable
        expr: |
          max by (namespace, job) (last_over_time(sequence_ready[1h]))
          unless max by (namespace, job) (sequence_ready) == 1
          or absent(sequence_ready)
        for: 2m
        labels: {severity: critical}
        annotations: {summary: No replica is ready.}

      - alert: SequenceReplicaDown
        expr: up == 0 and on (job, instance) last_over_time(sequence_build_info[1d])
        for: 5m
        labels: {severity: warning}
        annotations: {summary: A replica does not answer its scrape.}

      - alert: SequenceRestarting
        expr: changes(process_start_time_seconds[30m]) > 2 and on (job, instance) sequence_build_info
        labels: {severity: warning}
        annotations: {summary: A replica has restarted three times in half an hour.}

      - alert: SequenceCallsFailing
        expr: |
          sum by (namespace, job) (rate(grpc_server_handled_total{
            grpc_service=~"(sequence|tictactoe).v1..+", grpc_code=~"Internal|DeadlineExceeded"}[5m]))
          / sum by (namespace, job) (rate(grpc_server_handled_total[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations: {summary: Over 1% of calls fail inside the server or run out of time.}

      - alert: SequenceSheddingLoad
        expr: |
          sum by (namespace, job) (rate(sequence_shed_total{reason!="draining"}[5m]))
          / sum by (namespace, job) (rate(grpc_server_started_total[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations: {summary: Over 1% of calls are turned away.}

      - alert: SequenceCallsWaiting
        expr: |
          histogram_quantile(0.99,
            sum by (namespace, job, lane, le) (rate(sequence_queue_wait_seconds_bucket[5m]))) > 0.5
          or histogram_quantile(0.5,
            sum by (namespace, job, lane, le) (rate(sequence_queue_wait_seconds_bucket{lane="quick"}[5m]))) > 0.005
        for: 10m
        labels: {severity: warning}
        annotations: {summary: Calls wait long for a worker.}

      - alert: SequenceSearchesCutShort
        expr: |
          sum by (namespace, job, level) (rate(sequence_cut_short_total[5m]))
          / sum by (namespace, job, level) (rate(sequence_search_seconds_count[5m])) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "The clock stops over 10% of a level's searches, so it plays below its strength."}

      - alert: SequenceReloadFailing
        expr: increase(sequence_reloads_total{result="failed"}[15m]) > 0
        labels: {severity: warning}
        annotations: {summary: "New keys or a new certificate could not be read, and the old ones are still in use."}

      - alert: SequenceCertificateExpiring
        expr: (sequence_tls_certificate_expiry_timestamp_seconds > 0) - time() < 7 * 86400
        labels: {severity: warning}
        annotations: {summary: The TLS certificate has less than a week left.}
