# For `promtool test rules`: each alert fires on its fault, and none on a healthy server.
rule_files: [../../deploy/helm/sequence-opponent/files/alerts.yaml]
tests:
  - name: healthy, beside another service that is not
    interval: 1m
    input_series:
      - {series: 'up{job="s", instance="a"}', values: 1x30}
      - {series: 'sequence_ready{job="s", instance="a"}', values: 1x30}
      - {series: 'sequence_build_info{job="s", instance="a"}', values: 1x30}
      - {series: 'process_start_time_seconds{job="s", instance="a"}', values: 1x14 900x15}
      - {series: 'grpc_server_started_total{job="s"}', values: 0+1000x30}
      - {series: 'grpc_server_handled_total{job="s", grpc_service="sequence.v1.RulesService", grpc_code="InvalidArgument"}', values: 0+995x30}
      - {series: 'grpc_server_handled_total{job="s", grpc_service="sequence.v1.RulesService", grpc_code="Internal"}', values: 0+5x30}
      - {series: 'sequence_shed_total{job="s", reason="draining"}', values: 0+100x30}
      - {series: 'sequence_queue_wait_seconds_bucket{job="s", lane="slow", le="0.1"}', values: 0+100x30}
      - {series: 'sequence_queue_wait_seconds_bucket{job="s", lane="slow", le="+Inf"}', values: 0+100x30}
      - {series: 'sequence_search_seconds_count{job="s", level="expert"}', values: 0+100x30}
      - {series: 'sequence_cut_short_total{job="s", level="expert"}', values: 0+5x30}
      - {series: 'sequence_reloads_total{job="s", what="tls", result="ok"}', values: 0+1x30}
      - {series: 'sequence_tls_certificate_expiry_timestamp_seconds{job="s", instance="a"}', values: 0x30}
      - {series: 'sequence_tls_certificate_expiry_timestamp_seconds{job="s", instance="b"}', values: 2592000x30}
      - {series: 'up{job="other", instance="b"}', values: 0x30}
      - {series: 'process_start_time_seconds{job="other", instance="b"}', values: 0+60x30}
      - {series: 'grpc_server_handled_total{job="other", grpc_service="other.v1.Service", grpc_code="Internal"}', values: 0+10x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 30m, exp_samples: []}

  - name: no replica at all
    alert_rule_test:
      - alertname: SequenceUnavailable
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No replica is ready.}

  - name: one release has gone, beside another that is up
    interval: 1m
    input_series:
      - {series: 'sequence_ready{namespace="staging", job="s", instance="a"}', values: 1x30}
      - {series: 'sequence_ready{namespace="games", job="s", instance="b"}', values: 1x5 stale}
    alert_rule_test:
      - alertname: SequenceUnavailable
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: games, job: s}
            exp_annotations: {summary: No replica is ready.}

  - name: callers are held back, and none is refused
    interval: 1m
    input_series:
      - {series: 'sequence_queue_wait_seconds_bucket{job="s", lane="quick", le="0.01"}', values: 0+10x30}
      - {series: 'sequence_queue_wait_seconds_bucket{job="s", lane="quick", le="0.025"}', values: 0+100x30}
      - {series: 'sequence_queue_wait_seconds_bucket{job="s", lane="quick", le="+Inf"}', values: 0+100x30}
    alert_rule_test:
      - alertname: SequenceCallsWaiting
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, job: s, lane: quick}
            exp_annotations: {summary: Calls wait long for a worker.}

  - name: every fault
    interval: 1m
    input_series:
      - {series: 'sequence_ready{job="s", instance="a"}', values: 0x30}
      - {series: 'sequence_build_info{job="s", instance="a"}', values: 1x30}
      - {series: 'process_start_time_seconds{job="s", instance="a"}', values: 0+60x30}
      - {series: 'up{job="s", instance="b"}', values: 1x5 0x24}
      - {series: 'sequence_build_info{job="s", instance="b"}', values: 1x5 stale}
      - {series: 'grpc_server_started_total{job="s"}', values: 0+1000x30}
      - {series: 'grpc_server_handled_total{job="s", grpc_service="sequence.v1.OpponentService", grpc_code="OK"}', values: 0+980x30}
      - {series: 'grpc_server_handled_total{job="s", grpc_service="sequence.v1.OpponentService", grpc_code="DeadlineExceeded"}', values: 0+20x30}
      - {series: 'sequence_shed_total{job="s", reason="slow_lane_full"}', values: 0+20x30}
      - {series: 'sequence_queue_wait_seconds_bucket{job="s", lane="slow", le="1"}', values: 0+90x30}
      - {series: 'sequence_queue_wait_seconds_bucket{job="s", lane="slow", le="+Inf"}', values: 0+100x30}
      - {series: 'sequence_search_seconds_count{job="s", level="expert"}', values: 0+100x30}
      - {series: 'sequence_cut_short_total{job="s", level="expert"}', values: 0+20x30}
      - {series: 'sequence_reloads_total{job="s", what="tls", result="failed"}', values: 0x24 1x5}
      - {series: 'sequence_tls_certificate_expiry_timestamp_seconds{job="s", instance="a"}', values: 86400x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - {labels: '{alertname="SequenceUnavailable"}', value: 1}
          - {labels: '{alertname="SequenceReplicaDown"}', value: 1}
          - {labels: '{alertname="SequenceRestarting"}', value: 1}
          - {labels: '{alertname="SequenceCallsFailing"}', value: 1}
          - {labels: '{alertname="SequenceSheddingLoad"}', value: 1}
          - {labels: '{alertname="SequenceCallsWaiting"}', value: 1}
          - {labels: '{alertname="SequenceSearchesCutShort"}', value: 1}
          - {labels: '{alertname="SequenceReloadFailing"}', value: 1}
          - {labels: '{alertname="SequenceCertificateExpiring"}', value: 1}
