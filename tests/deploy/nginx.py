"""A real nginx in front of replicas, with its default buffers."""

import contextlib

from commands import daemon, running
from servers import free_port, is_listening, wait_until

CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  upstream replicas {{ {servers} }}
  server {{
    listen 127.0.0.1:{port} http2;
    location / {{
      grpc_pass grpc://replicas;
      grpc_next_upstream error timeout non_idempotent;
    }}
  }}
}}
"""


@contextlib.contextmanager
def behind_nginx(replicas, folder):
    port = free_port()
    servers = " ".join(f"server {replica.address} max_fails=0;" for replica in replicas)
    (folder / "nginx.conf").write_text(CONFIGURATION.format(servers=servers, port=port))
    with running(daemon("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"):
        wait_until(lambda: is_listening(port), "nginx")
        yield f"127.0.0.1:{port}"
