FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
# The browser client is built with npm as part of `cargo build`.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /src
COPY . .
RUN cargo build --profile production --locked --package twister

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /data twister
COPY --from=build /src/target/production/twister /usr/local/bin/
USER 10001
# Without TWISTER_DATABASE, games are kept in /data/twister.db.
WORKDIR /data
VOLUME /data
ENV TWISTER_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["twister"]
CMD ["serve"]
