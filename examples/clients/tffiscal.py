import hashlib
import hmac
import http.client
import re
import time
from urllib.parse import urlsplit


def call(base_url, secret, method, target, body=b""):
    """Sends one signed call. The target is a percent-encoded path and query; the body is JSON in UTF-8."""
    base = urlsplit(base_url)
    target = base.path + target
    timestamp = str(int(time.time()))
    sign = hashlib.md5((secret + target).encode() + body + timestamp.encode()).hexdigest()
    headers = {"token": secret, "timestamp": timestamp, "sign": sign, "Content-Type": "application/json"}
    connect = http.client.HTTPConnection if base.scheme == "http" else http.client.HTTPSConnection
    connection = connect(base.netloc, timeout=30)
    connection.request(method, target, body or None, headers)
    return connection.getresponse()


def is_authentic(secret, headers, body):
    """Reports whether a delivery is authentic and recent. The body is the bytes that arrived."""
    timestamp = headers.get("X-Tffiscal-Timestamp", "")
    if not re.fullmatch("[0-9]{1,12}", timestamp) or abs(time.time() - int(timestamp)) > 300:
        return False
    right = hmac.new(secret.encode(), timestamp.encode() + b"." + body, "sha256").hexdigest()
    return hmac.compare_digest(right.encode(), headers.get("X-Tffiscal-Signature", "").encode())
