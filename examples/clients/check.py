"""Run it as: tffiscal sandbox run -- python3 check.py"""
import json
import os
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest import mock
from urllib.parse import quote

from tffiscal import call, is_authentic

base, secret = os.environ["TFFISCAL_BASE_URL"], os.environ["TFFISCAL_APP_SECRET"]
assert base.startswith("http://127.0.0.1:"), "this check is only for the sandbox"
invoices = f"/openapi/v2/empresas/{os.environ['TFFISCAL_EMPRESA_ID']}/nf-e"
order = "pedido São João"
deliveries = []


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        deliveries.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response_only(204)
        self.end_headers()


def post(target, **fields):
    assert call(base, secret, "POST", target, json.dumps(fields, ensure_ascii=False).encode()).status == 200


with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
    receiver.timeout = 30
    post("/openapi/v1/webhooks", uri=f"http://127.0.0.1:{receiver.server_port}/")
    post(invoices, id=order, ambienteEmissao="Homologacao")
    receiver.handle_request()

[(headers, body)] = deliveries
assert is_authentic(secret, headers, body)
assert not is_authentic(secret, headers, body + b" ")
assert not is_authentic("another-secret", headers, body)
assert not is_authentic(secret, {}, body)
with mock.patch("time.time", return_value=time.time() + 400):
    assert not is_authentic(secret, headers, body)

target = f"{invoices}/{quote(order, safe='')}?full=1"
assert json.load(call(base, secret, "GET", target))["status"] == "Autorizada"
assert call(base, "another-secret", "GET", target).status == 401
print("Python: the calls were accepted, and the delivery is authentic")
