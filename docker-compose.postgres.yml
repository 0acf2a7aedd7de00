# PostgreSQL and two shard processes:
# docker compose -f docker-compose.yml -f docker-compose.postgres.yml up -d
# The two may start together, as each shard waits for a time slot of its own to identify.
x-database: &database
  NIMBOT_DATABASE_URL: postgres://nimbot:${POSTGRES_PASSWORD:?put a password in .env}@postgres/nimbot

x-after-postgres: &after-postgres
  postgres:
    condition: service_healthy

services:
  nimbot:
    environment:
      <<: *database
      NIMBOT_SHARDS: 0/2
    depends_on: *after-postgres

  nimbot-1:
    extends:
      file: docker-compose.yml
      service: nimbot
    environment:
      <<: *database
      NIMBOT_SHARDS: 1/2
    depends_on: *after-postgres

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: nimbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "nimbot"]
      interval: 5s

volumes:
  postgres:
