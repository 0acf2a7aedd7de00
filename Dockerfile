FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --profile dist --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 nimbot && install -d -o nimbot /data
COPY --from=build /src/target/dist/nimbot /usr/local/bin/nimbot
USER 10001
ENV NIMBOT_DATABASE_URL=sqlite:///data/nimbot.db
ENV NIMBOT_METRICS_ADDR=0.0.0.0:9090
VOLUME /data
# A relative path to a database or a backup then stays in the volume.
WORKDIR /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["nimbot", "health"]
CMD ["nimbot", "run"]
