global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: sequence-opponent
    static_configs:
      - targets: ["server:8081"]
