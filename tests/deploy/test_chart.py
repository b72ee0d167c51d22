"""The Helm chart, against a real kube-apiserver and the real server."""

import os
import secrets
import subprocess

import pytest
import yaml
from certificates import Identity
from commands import run, running
from servers import ROOT, Server, fetch, free_port, wait_until

pytestmark = pytest.mark.slow

CHART = ROOT / "deploy/helm/sequence-opponent"
ALL_OPTIONS = f"--values={ROOT}/tests/deploy/all-options.yaml"
CUSTOM_RESOURCES = (
    "--set=serviceMonitor.enabled=true,alerts.enabled=true,gateway.enabled=true,"
    "gateway.parentRefs[0].name=edge,gateway.grpcHostnames={a.example},gateway.httpHostnames={b.example}"
)
APPLY = ["apply", "--dry-run=server", "--warnings-as-errors", "--validate=strict", "--filename=-"]


def render(*options):
    return run("helm", "template", "test", CHART, "--namespace=games", *options)


def objects(*options):
    return {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(render(*options))}


def pod_of(*options):
    return objects(*options)["Deployment", "test-sequence-opponent"]["spec"]["template"]["spec"]


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    """The command for a new API server on loopback, whose namespace `games` enforces `restricted`."""
    folder = tmp_path_factory.mktemp("kubernetes")
    authority = Identity(folder, "authority")
    own = Identity(folder, "api-server", authority)
    token = secrets.token_hex()
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    store, peer, port = f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}", free_port()
    etcd = f"""etcd --data-dir={folder}/etcd --listen-client-urls={store} --advertise-client-urls={store}
        --listen-peer-urls={peer} --initial-advertise-peer-urls={peer} --initial-cluster=default={peer}"""
    api_server = f"""kube-apiserver --etcd-servers={store} --secure-port={port} --bind-address=127.0.0.1
        --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --service-cluster-ip-range=10.0.0.0/24
        --tls-cert-file={own.certificate} --tls-private-key-file={own.key}
        --token-auth-file={folder}/tokens.csv --authorization-mode=RBAC --service-account-issuer=test
        --service-account-key-file={own.certificate} --service-account-signing-key-file={own.key}"""
    command = f"""kubectl --kubeconfig={os.devnull} --cache-dir={folder}/cache --token={token}
        --server=https://127.0.0.1:{port} --certificate-authority={authority.certificate}""".split()
    with running(*etcd.split()), running(*api_server.split()):
        ready = [*command, "get", "--raw=/readyz"]
        wait_until(lambda: subprocess.run(ready, capture_output=True).returncode == 0, "kube-apiserver")
        run(*command, "create", "namespace", "games")
        labels = [f"pod-security.kubernetes.io/{mode}=restricted" for mode in ("enforce", "warn")]
        run(*command, "label", "namespace", "games", *labels)
        run(*command, "create", "serviceaccount", "default", "--namespace=games")
        run(*command, "create", "priorityclass", "games", "--value=1")
        yield command


@pytest.mark.parametrize("options", [[], [ALL_OPTIONS], ["--set=autoscaling.enabled=false,replicas=3"]])
def test_the_api_server_accepts_the_chart_and_its_pod(kubectl, options):
    run("helm", "lint", "--strict", CHART, *options)
    accepted = run(*kubectl, *APPLY, input=render(*options))
    assert len(accepted.splitlines()) == len(objects(*options))
    # The standard is enforced on pods, and only warned of on a Deployment.
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod", "namespace": "games"}}
    run(*kubectl, *APPLY, input=yaml.safe_dump({**pod, "spec": pod_of(*options)}))


def test_the_api_server_would_refuse_a_pod_that_may_run_as_root(kubectl):
    with pytest.raises(AssertionError, match="PodSecurity"):
        run(*kubectl, *APPLY, input=render().replace("runAsNonRoot: true", "runAsNonRoot: false"))


def test_the_server_takes_the_charts_flags_and_answers_its_probes(tmp_path):
    pod = pod_of(ALL_OPTIONS)
    [container] = pod["containers"]
    assert pod["terminationGracePeriodSeconds"] == 45 and "--host=::" in container["args"]
    authority = Identity(tmp_path, "authority")
    own = Identity(tmp_path, "server", authority)
    files = {"tls.crt": own.certificate, "tls.key": own.key, "ca.crt": authority.certificate}
    contents = {name: file.read_text() for name, file in files.items()} | {"keys": secrets.token_hex()}
    for mount in container["volumeMounts"]:
        folder = tmp_path / mount["mountPath"].removeprefix("/etc/sequence/")
        folder.mkdir()
        for name, text in contents.items():
            (folder / name).write_text(text)
    flags = [flag.replace("/etc/sequence", str(tmp_path)) for flag in container["args"]]
    with Server(*flags, "--host=127.0.0.1", "--admin_port=0") as server:
        for probe in ("startupProbe", "readinessProbe", "livenessProbe"):
            assert container[probe]["httpGet"]["port"] == "admin"
            fetch(f"http://127.0.0.1:{server.admin_port}{container[probe]['httpGet']['path']}")


def test_the_custom_resources_point_at_the_charts_services():
    rendered = objects(CUSTOM_RESOURCES).items()
    made = {name if kind == "Service" else kind: each for (kind, name), each in rendered}
    ports = {port["name"]: port["port"] for port in made["test-sequence-opponent"]["spec"]["ports"]}
    for kind, transport in (("GRPCRoute", "grpc"), ("HTTPRoute", "http")):
        [backend] = made[kind]["spec"]["rules"][0]["backendRefs"]
        assert backend == {"name": "test-sequence-opponent", "port": ports[transport]}
    selector = made["ServiceMonitor"]["spec"]["selector"]["matchLabels"].items()
    assert selector <= made["test-sequence-opponent-headless"]["metadata"]["labels"].items()
    assert not selector <= made["test-sequence-opponent"]["metadata"]["labels"].items()
    own = 'absent(sequence_ready{namespace="games", job="test-sequence-opponent-headless"})'
    rules = (CHART / "files/alerts.yaml").read_text().replace("absent(sequence_ready)", own)
    assert own in rules and made["PrometheusRule"]["spec"] == yaml.safe_load(rules)


@pytest.mark.parametrize("option, tag", [("--set=image.tag=42", "42"), (ALL_OPTIONS, "20250101")])
def test_a_tag_may_be_a_number(option, tag):
    assert pod_of(option)["containers"][0]["image"].endswith(f":{tag}")


def test_a_rollout_waits_for_clients_to_look_the_name_up_again():
    assert objects()["Deployment", "test-sequence-opponent"]["spec"]["minReadySeconds"] >= 30


@pytest.mark.parametrize(
    "setting, named",
    [
        ("replcas=3", "replcas"),
        ("service.grpcPort=0", "grpcPort"),
        ("flags.admin_port=1", "admin_port"),
        ("flags.acess_log=true", "acess_log"),
        ("resources.limits.memroy=1Gi", "memroy"),
        ("autoscaling.minReplicas=11", "autoscaling.minReplicas"),
        ("tls.clientCASecretName=ca", "tls.secretName"),
        ("gateway.enabled=true", "gateway.parentRefs"),
    ],
)
def test_a_bad_value_is_named(setting, named):
    command = ["helm", "template", CHART, f"--set={setting}"]
    refusal = subprocess.run(command, capture_output=True, text=True)
    assert refusal.returncode != 0 and named in refusal.stderr
