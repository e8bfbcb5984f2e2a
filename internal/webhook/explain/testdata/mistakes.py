"""Writes mistakes.jsonl: what receivers with known faults compute for one delivery.

    python3 mistakes.py > mistakes.jsonl
"""
import base64, hashlib, hmac, json, subprocess

secret, token, other, ts = b"6578616d706c6531", b"example-token", b"retired-secret", b"1798200000"
text = '{"zona":"AÇÃO & cia/sul","id":null,"nota":""}'
body, parsed = text.encode(), json.loads(text)
indented = json.dumps(parsed, indent=2, ensure_ascii=False).encode() + b"\n"


def mac(message=body, key=secret, prefix=ts + b"."):
    return hmac.new(key, prefix + message, "sha256").hexdigest()


def dumps(value=parsed, **options):
    return json.dumps(value, **{"separators": (",", ":"), "ensure_ascii": False, **options}).encode()


def case(causes, computed, signed=body, **more):
    row = {"causes": causes.split(), "computed": computed, "signed": signed.decode(), **more}
    print(json.dumps(row, ensure_ascii=False))


def in_shell(word):
    return subprocess.check_output(["/bin/sh", "-c", f'printf %s "{word}"'], env={})


case("", mac())
case("", '"' + mac().upper() + '"')
case("signature_base64", base64.b64encode(bytes.fromhex(mac())).decode())
case("signature_prefix", "sha256=" + mac())

case("no_timestamp", mac(prefix=b""))
case("no_timestamp", mac(prefix=b"undefined."))
case("no_dot", mac(prefix=ts))
case("timestamp_milliseconds", mac(prefix=ts + b"000."))
case("key_and_message_swapped", mac(secret, key=ts + b"." + body, prefix=b""))
case("plain_sha256", hashlib.sha256(ts + b"." + body).hexdigest())
case("plain_sha256", hashlib.sha256(secret + ts + b"." + body).hexdigest())
case("plain_sha256", hashlib.sha256(ts + b"." + body + secret).hexdigest())
case("no_timestamp plain_sha256", hashlib.sha256(body).hexdigest())

case("token_as_key", mac(key=token))
case("other_secret", mac(key=other))
case("hex_decoded_secret", mac(key=bytes.fromhex(secret.decode())))
case("base64_decoded_secret", mac(key=base64.b64decode(secret)))
case("secret_whitespace", mac(key=secret + b"\n"))
case("secret_quotes", mac(key=b'"' + secret + b'"'))
case("secret_encoding", mac(key=secret.decode().encode("utf-8-sig")))

case("empty_body", mac(b""))
case("empty_body", mac(b"undefined"))
case("object_object", mac(b"[object Object]"))
case("newline_added", mac(body + b"\r\n"))
case("newline_lost", mac(indented.strip()), indented)
case("lines_joined", mac(b"".join(indented.splitlines())), indented)
case("lf_to_crlf", mac(indented.replace(b"\n", b"\r\n")), indented)
case("crlf_to_lf", mac(indented), indented.replace(b"\n", b"\r\n"))

case("ascii", mac(text.encode("ascii", "replace")))
case("ascii", mac(text.encode("ascii", "ignore")))
case("ascii", mac(b'["n?o ??"]'), '["não 😊"]'.encode())  # as .NET does, for each UTF-16 unit
case("ascii", mac(body.decode("ascii", "replace").encode()))
case("bom", mac(text.encode("utf-8-sig")))
case("utf16", mac(text.encode("utf-16-le")))
case("latin1", mac(text.encode("latin-1")))
case("mojibake", mac(body.decode("latin-1").encode()))
case("mojibake", mac(body.decode("cp1252").encode()))

case("base64", mac(base64.b64encode(body)))
case("json_string", mac(dumps(text)))
case("python_bytes", mac(f"{body}".encode()))
case("node_buffer", mac(dumps({"type": "Buffer", "data": list(body)})))

case("json_whitespace", mac(dumps(separators=(", ", ": "))))
case("accents_escaped", mac(dumps(ensure_ascii=True)))
case("accents_unescaped", mac(), dumps(ensure_ascii=True))
case("escape_case", mac(dumps(ensure_ascii=True).replace(b"00c", b"00C")), dumps(ensure_ascii=True))
case("slashes_escaped", mac(body.replace(b"/", rb"\/")))
case("slashes_unescaped", mac(), body.replace(b"/", rb"\/"))
case("html_escaped", mac(body.replace(b"&", rb"\u0026")))
case("html_unescaped", mac(), body.replace(b"&", rb"\u0026"))
case("key_order", mac(dumps(sort_keys=True)))
case("nulls_dropped", mac(dumps({k: v for k, v in parsed.items() if v is not None})))
case("nulls_emptied", mac(dumps({k: v or "" for k, v in parsed.items()})))
case("empty_fields", mac(dumps({k: v or None for k, v in parsed.items()})))

case("json_whitespace accents_escaped no_timestamp", mac(json.dumps(parsed).encode(), prefix=b""))
case("key_order json_whitespace accents_escaped slashes_escaped", mac(json.dumps(parsed, sort_keys=True).encode().replace(b"/", rb"\/")))

padded, amounts = rb'{" a ":" b c\r\n","d":"\\n ","e":" "}', b'[49.80,10.00,100,"1.50"]'
case("strings_trimmed", mac(dumps({k: v.strip() for k, v in json.loads(padded).items()})), padded)
case("number_zeros_lost", mac(dumps(json.loads(amounts))), amounts)
case("number_zeros_lost", mac(b'[49.8,10,100,"1.50"]'), amounts)

zero_first = next(text for text in (b"[%d]" % n for n in range(999)) if mac(text).startswith("0"))
case("hex_zeros_lost", "".join("%x" % b for b in bytes.fromhex(mac(zero_first))), zero_first)
case("hex_zeros_lost", "%X" % int(mac(zero_first), 16), zero_first)

for word in ["pa$sword-9", "a$1b${c}d", "$whole"]:
    case("secret_expanded", mac(key=in_shell(word)), secret=word)
case("secret_expanded", mac(key=b"a-c"), secret="a$1b-c")
case("secret_expanded", mac(key=b"a$b"), secret="a$$b")
