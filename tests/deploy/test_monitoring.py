"""The alerts and the dashboard, against promtool and a live server."""

import json
import re

import yaml
from certificates import Identity
from commands import run
from servers import ROOT, Server

FILES = ROOT / "deploy/helm/sequence-opponent/files"
CASES = ROOT / "tests/deploy/alerts_test.yaml"
ALERTS = yaml.safe_load((FILES / "alerts.yaml").read_text())["groups"][0]["rules"]
PANELS = json.loads((FILES / "dashboard.json").read_text())["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel["targets"]]
# What Prometheus adds to every target.
SCRAPE_LABELS = {"namespace", "job", "instance"}


def test_each_alert_fires_on_its_fault_and_not_otherwise():
    run("promtool", "test", "rules", CASES)
    for alert in ALERTS:
        assert f'alertname="{alert["alert"]}"' in CASES.read_text()


def test_each_alert_is_in_the_runbook():
    runbook = re.findall(r"^\| `(Sequence\w+)`", (ROOT / "docs/operations.md").read_text(), re.MULTILINE)
    assert runbook == [alert["alert"] for alert in ALERTS]


def test_each_panels_query_parses(tmp_path):
    rules = [{"record": "panel", "expr": query.replace("$__rate_interval", "1m")} for query in QUERIES]
    (tmp_path / "panels.yaml").write_text(yaml.safe_dump({"groups": [{"name": "panels", "rules": rules}]}))
    run("promtool", "check", "rules", "--lint=none", tmp_path / "panels.yaml")


def test_no_panel_mixes_releases():
    for query in QUERIES:
        selectors = re.findall(r"\b(?:sequence|grpc_server|process)_\w+(\{.*?\})?", query)
        assert all(each.startswith('{namespace=~"$namespace", job=~"$job"') for each in selectors), query


def test_the_compose_files_prometheus_settings_parse():
    run("promtool", "check", "config", "--syntax-only", ROOT / "deploy/compose/prometheus.yaml")


def test_every_metric_and_label_named_exists_on_a_live_server(tmp_path):
    with Server(*Identity(tmp_path, "server").flags(), "--admin_port=0") as server:
        live = server.metrics()
    for query in QUERIES + [alert["expr"] for alert in ALERTS]:
        metrics = re.findall(r"\b(?:sequence|grpc_server|process)_\w+", query)
        assert metrics, query
        series = ""
        for metric in metrics:
            found = re.findall(rf"^{metric}[{{ ].*", live, re.MULTILINE)
            assert found, f"the server has no {metric}"
            series += "".join(found)
        for label in set(re.findall(r"\w+", " ".join(re.findall(r"by \((.*?)\)", query)))) - SCRAPE_LABELS:
            assert f'{label}="' in series, f"no label {label} in {query}"
        for label, value in re.findall(r'(\w+)(?:=~|!=|=)"(.*?)"', query):
            if label not in SCRAPE_LABELS:
                values = re.findall(rf'\b{label}="(.*?)"', series)
                assert any(re.fullmatch(value, each) for each in values), f"no {label} is {value} in {query}"
