# Not built by the project's tests. From the repository's root:
#   docker build --file deploy/Dockerfile --tag adjoin-server .
FROM rust:1-bookworm AS build
COPY --from=node:22-bookworm /usr/local /usr/local
RUN apt-get update && apt-get install --yes --no-install-recommends clang llvm
WORKDIR /source
COPY . .
RUN npm run web:build -- --packs=all
RUN cargo build --release --locked -p adjoin-server

FROM debian:bookworm-slim
RUN useradd --system --uid 999 adjoin && install -d -o adjoin /data
COPY --from=build /source/target/release/adjoin-server /usr/local/bin/
COPY --from=build /source/target/web /usr/local/share/adjoin/web
USER adjoin
ENV ADJOIN_LISTEN=0.0.0.0:8737 ADJOIN_DATABASE=/data/leaderboard.sqlite \
    ADJOIN_WEB=/usr/local/share/adjoin/web
VOLUME /data
EXPOSE 8737
ENTRYPOINT ["adjoin-server"]
