# The server with Prometheus and Grafana, on this machine's loopback only:
#   docker compose -f deploy/compose/compose.yaml up --build
name: sequence-opponent

services:
  server:
    image: sequence-opponent
    build:
      context: ../..
      dockerfile: deploy/Dockerfile
    environment:
      SEQUENCE_ADMIN_PORT: "8081"
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:50051:50051"]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 25s

  prometheus:
    image: prom/prometheus:v2.53.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ../helm/sequence-opponent/files/alerts.yaml:/etc/prometheus/alerts.yaml:ro

  grafana:
    image: grafana/grafana:11.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/dashboards/sequence-opponent.json
    volumes:
      - ./grafana-datasource.yaml:/etc/grafana/provisioning/datasources/prometheus.yaml:ro
      - ../helm/sequence-opponent/files/dashboard.json:/etc/dashboards/sequence-opponent.json:ro
