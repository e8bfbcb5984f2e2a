# An image of the static binary alone, for the sandbox. Build that first, or take it from a Linux release:
#
#   CGO_ENABLED=0 GOOS=linux go build
#   docker build -t tffiscal .
FROM scratch
COPY tffiscal /tffiscal
USER 65534:65534
EXPOSE 8788
ENTRYPOINT ["/tffiscal"]
CMD ["sandbox", "--addr", "0.0.0.0:8788", "--secret-file", "/run/secrets/sandbox"]
