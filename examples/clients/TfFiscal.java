import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpRequest;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

final class TfFiscal {
    /** Builds one signed call. The target is a percent-encoded path and query; the body is JSON text, or "". */
    static HttpRequest call(String baseUrl, String secret, String method, String target, String body)
            throws GeneralSecurityException {
        String timestamp = Long.toString(Instant.now().getEpochSecond());
        String message = secret + URI.create(baseUrl).getRawPath() + target + body + timestamp;
        String sign = HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(message.getBytes(UTF_8)));
        return HttpRequest.newBuilder(URI.create(baseUrl + target))
                .headers("token", secret, "timestamp", timestamp, "sign", sign, "Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body, UTF_8))
                .build();
    }

    /** Reports whether a delivery is authentic and recent, from its two headers and the bytes that arrived. */
    static boolean isAuthentic(String secret, String timestamp, String signature, byte[] body, Instant now)
            throws GeneralSecurityException {
        if (timestamp == null || signature == null || !timestamp.matches("[0-9]{1,12}")) {
            return false;
        }
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
        mac.update((timestamp + ".").getBytes(UTF_8));
        byte[] right = HexFormat.of().formatHex(mac.doFinal(body)).getBytes(UTF_8);
        boolean recent = Math.abs(now.getEpochSecond() - Long.parseLong(timestamp)) <= 300;
        return recent && MessageDigest.isEqual(right, signature.getBytes(UTF_8));
    }
}
