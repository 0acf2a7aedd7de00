# With a token in .env: docker compose up -d
services:
  nimbot:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    # An empty variable in .env would otherwise undo the image's default.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      NIMBOT_CONFIG: ${NIMBOT_CONFIG:-/config/nimbot.toml}
      NIMBOT_DATABASE_URL: ${NIMBOT_DATABASE_URL:-sqlite:///data/nimbot.db}
      NIMBOT_METRICS_ADDR: ${NIMBOT_METRICS_ADDR:-0.0.0.0:9090}
    volumes:
      - data:/data
      - ./config:/config:ro
    healthcheck:
      test: ["CMD", "nimbot", "health"]
      interval: 30s
      timeout: 10s
      start_period: 60s
    logging:
      driver: local

volumes:
  data:
