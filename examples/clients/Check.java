import com.sun.net.httpserver.HttpServer;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Run it as: javac -d classes *.java, and then tffiscal sandbox run -- java -cp classes Check */
final class Check {
    record Delivery(String timestamp, String signature, byte[] body) {}

    static final String BASE = System.getenv().getOrDefault("TFFISCAL_BASE_URL", "");
    static final String SECRET = System.getenv("TFFISCAL_APP_SECRET");
    static final String INVOICES = "/openapi/v2/empresas/" + System.getenv("TFFISCAL_EMPRESA_ID") + "/nf-e";

    public static void main(String[] args) throws Exception {
        require(BASE.startsWith("http://127.0.0.1:"), "this check is only for the sandbox");
        Delivery d = issue();
        Instant now = Instant.now();
        require(TfFiscal.isAuthentic(SECRET, d.timestamp, d.signature, d.body, now), "the delivery was refused");
        byte[] longer = Arrays.copyOf(d.body, d.body.length + 1);
        require(!TfFiscal.isAuthentic(SECRET, d.timestamp, d.signature, longer, now), "another body passed");
        require(!TfFiscal.isAuthentic("another-secret", d.timestamp, d.signature, d.body, now), "another secret passed");
        require(!TfFiscal.isAuthentic(SECRET, null, null, d.body, now), "no headers passed");
        require(!TfFiscal.isAuthentic(SECRET, d.timestamp, d.signature, d.body, now.plusSeconds(400)), "an old one passed");

        String target = INVOICES + "/pedido%20S%C3%A3o%20Jo%C3%A3o?full=1";
        require(send(SECRET, "GET", target, "").body().contains("\"Autorizada\""), "the invoice is not authorized");
        require(send("another-secret", "GET", target, "").statusCode() == 401, "another secret was accepted");
        System.out.println("Java: the calls were accepted, and the delivery is authentic");
    }

    static Delivery issue() throws Exception {
        var arrival = new CompletableFuture<Delivery>();
        HttpServer receiver = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        receiver.createContext("/", exchange -> {
            var headers = exchange.getRequestHeaders();
            byte[] body = exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(204, -1);
            arrival.complete(new Delivery(headers.getFirst("X-Tffiscal-Timestamp"), headers.getFirst("X-Tffiscal-Signature"), body));
        });
        receiver.start();
        try {
            String webhook = "{\"uri\":\"http://127.0.0.1:" + receiver.getAddress().getPort() + "/\"}";
            require(send(SECRET, "POST", "/openapi/v1/webhooks", webhook).statusCode() == 200, "the webhook was refused");
            String invoice = "{\"id\":\"pedido S\u00e3o Jo\u00e3o\",\"ambienteEmissao\":\"Homologacao\"}";
            require(send(SECRET, "POST", INVOICES, invoice).statusCode() == 200, "the invoice was refused");
            return arrival.get(30, TimeUnit.SECONDS);
        } finally {
            receiver.stop(0);
        }
    }

    static HttpResponse<String> send(String secret, String method, String target, String body) throws Exception {
        return HttpClient.newHttpClient().send(TfFiscal.call(BASE, secret, method, target, body), HttpResponse.BodyHandlers.ofString());
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
