# The shop's tests, with the sandbox in a container. From the root of a clone:
#
#   CGO_ENABLED=0 GOOS=linux go build
#   export SANDBOX_SECRET="$(openssl rand -hex 16)"
#   docker compose -f examples/shop/compose.yaml run --build --rm --use-aliases tests
services:
  sandbox:
    build: ../..
    command: [sandbox, --addr, "0.0.0.0:8788", --secret-file, /run/secrets/sandbox, --allow-remote]
    secrets: [sandbox]
    healthcheck:
      test: [CMD, /tffiscal, api, GET, /_sandbox/deliveries, --base-url, "http://127.0.0.1:8788", --secret-file, /run/secrets/sandbox]
      interval: 2s

  tests:
    image: node:22
    working_dir: /shop
    volumes: [".:/shop:ro"]
    command: [node, --test]
    environment:
      TFFISCAL_BASE_URL: http://sandbox:8788
      TFFISCAL_APP_SECRET: ${SANDBOX_SECRET:?set it to any secret but the public one}
      TFFISCAL_EMPRESA_ID: "1000000000000001"
      SHOP_HOST: tests
    depends_on:
      sandbox:
        condition: service_healthy

secrets:
  sandbox:
    environment: SANDBOX_SECRET
