"""A DNS server on loopback that stands in for a headless Service."""

import socket
import socketserver
import struct
import threading

A_RECORD = b"\0\1\0\1"  # the type and the class


class _Handler(socketserver.BaseRequestHandler):
    def handle(self):
        query, connection = self.request
        question = query[12 : query.index(b"\0", 12) + 5]
        addresses = self.server.addresses if question.endswith(A_RECORD) else []
        reply = query[:2] + struct.pack("!5H", 0x8580, 1, len(addresses), 0, 0) + question
        for address in addresses:
            # The name is a pointer to the question's, and it may be cached for no time.
            reply += b"\xc0\x0c" + A_RECORD + struct.pack("!IH", 0, 4) + socket.inet_aton(address)
        connection.sendto(reply, self.client_address)


class NameServer(socketserver.UDPServer):
    """Gives `addresses` for every name."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.addresses = []
        self.address = f"127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever).start()

    def server_close(self):
        self.shutdown()
        super().server_close()
