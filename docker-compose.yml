# With a token in .env: docker compose up -d
services:
  nimbot:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env, as .env.example shows}
      NIMBOT_CONFIG: /config/nimbot.toml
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
