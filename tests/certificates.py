"""Authorities and certificates, made by openssl."""

import ssl

import grpc
from commands import run

NEW_KEY = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256".split()


class Identity:
    """A certificate for 127.0.0.1 from `issuer`, or without one an authority."""

    def __init__(self, folder, name, issuer=None):
        self.certificate, self.key = folder / f"{name}.pem", folder / f"{name}.key"
        command = ["openssl", *NEW_KEY, "-subj", f"/CN={name}", "-out", self.certificate, "-keyout", self.key]
        if issuer:
            command += ["-CA", issuer.certificate, "-CAkey", issuer.key]
            command += ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"]
        else:
            command += ["-addext", "keyUsage=keyCertSign"]
        run(*command)

    def flags(self):
        return f"--tls_cert_file={self.certificate}", f"--tls_key_file={self.key}"


def http_context(authority, client=None):
    context = ssl.create_default_context(cafile=authority.certificate)
    if client:
        context.load_cert_chain(client.certificate, client.key)
    return context


def grpc_credentials(authority, client=None):
    own = (client.key.read_bytes(), client.certificate.read_bytes()) if client else ()
    return grpc.ssl_channel_credentials(authority.certificate.read_bytes(), *own)
