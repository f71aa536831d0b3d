# This file uses nothing that needs BuildKit, which Debian 12's Docker has off.

# Both images must be of one Debian release, because the binary links its libraries.
ARG BUILD_IMAGE=docker.io/library/golang:1.26-bookworm
ARG RUNTIME_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY scripts/install-packages.sh scripts/
RUN scripts/install-packages.sh build package make
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# The package is taken apart, because a copy of it would stay in a layer of the image.
RUN make package \
    && dpkg-deb --extract dist/*.deb /files \
    && mkdir /needs \
    && dpkg-deb --field dist/*.deb Depends >/needs/depends
# Debian's OpenCV depends on an OpenGL driver of 170 MB that is never called. An empty package stands in for it.
RUN mkdir -p /stub/DEBIAN \
    && printf '%s\n' 'Package: no-opengl-driver' 'Version: 1' 'Architecture: all' 'Provides: libglx-mesa0' \
        'Maintainer: The sudokuscan authors' 'Description: stand-in for an unused driver' >/stub/DEBIAN/control \
    && dpkg-deb --build /stub /needs

# The package's dependencies bring just the libraries that the binary needs.
FROM ${RUNTIME_IMAGE}
COPY --from=build /needs /needs
RUN dpkg --install /needs/*.deb \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get satisfy -y --no-install-recommends "$(cat /needs/depends)" \
    && apt-get clean \
    && rm -rf /needs /var/lib/apt/lists/*
COPY --from=build /files/usr /usr
USER 65534:65534
ENV SUDOKUSCAN_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["sudokuscan", "serve", "--check"]
ENTRYPOINT ["sudokuscan"]
CMD ["serve"]
